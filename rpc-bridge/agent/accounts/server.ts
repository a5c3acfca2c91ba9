import type { ModelRuntime } from '@earendil-works/pi-coding-agent';
import type { Connection, ServerInput } from '../../protocol/accounts-service';
import { messageOf } from '../../protocol/peer';
import type { Pi } from '../host';
import { saveKey } from './api-key';
import { ModelsFile } from './models-file';
import { baseUrlsFor } from './server-address';
import { withServerFacts } from './server-facts';
import { listServerModels, type ModelDefinition } from './server-models';
import { keyIn } from './typed-key';

export async function connectServer(pi: Pi, runtime: ModelRuntime, input: ServerInput): Promise<Connection> {
  const key = input.key.trim() === '' ? undefined : keyIn(input.key);
  if (key === null) return { outcome: 'not-a-key' };
  const file = ModelsFile.open(pi, runtime);
  if (file.fault) return { outcome: 'unreadable-file', fault: file.fault };

  let refusal: Connection = { outcome: 'not-an-address' };
  const silent = new Set<string>();
  for (const baseUrl of baseUrlsFor(input.address, { hasKey: key !== undefined })) {
    const { origin } = new URL(baseUrl);
    if (silent.has(origin)) continue;
    const known = file.providerAt(baseUrl);
    const savedKey = known && !key ? (await runtime.getAuth(known))?.auth.apiKey : undefined;
    const listing = await listServerModels(baseUrl, key ?? savedKey);
    if (listing.outcome === 'listed') {
      const models = await withServerFacts(baseUrl, key ?? savedKey, listing.models);
      return addServer(pi, runtime, { ...input, baseUrl, key, models });
    }
    if (listing.outcome === 'wrong-key') return key ? listing : { outcome: 'key-needed' };
    if (listing.outcome === 'server-unreachable') silent.add(origin);
    // The first guess that was answered says most about what is wrong.
    const isBetter = refusal.outcome === 'server-unreachable' && listing.outcome === 'not-compatible';
    if (refusal.outcome === 'not-an-address' || isBetter) refusal = listing;
  }
  return refusal;
}

interface Server extends Pick<ServerInput, 'name' | 'model'> {
  baseUrl: string;
  key: string | undefined;
  models: ModelDefinition[];
}

async function addServer(
  pi: Pi,
  runtime: ModelRuntime,
  { baseUrl, key, models, name, model }: Server,
): Promise<Connection> {
  const first = models.find(({ id }) => id === model) ?? models[0];
  if (!first) return { outcome: 'no-models' };
  // Read again, as the file may have been edited while the server took its time.
  const file = ModelsFile.open(pi, runtime);
  if (file.fault) return { outcome: 'unreadable-file', fault: file.fault };
  const provider =
    file.providerAt(baseUrl) ?? unusedId(baseUrl, (id) => file.has(id) || !!runtime.getProvider(id));
  try {
    file.save(provider, baseUrl, models, name);
  } catch (error) {
    return { outcome: 'not-saved', details: messageOf(error) };
  }
  await runtime.refresh({ allowNetwork: false });
  const refusal = key ? await saveKey(runtime, provider, key) : null;
  return refusal ?? { outcome: 'connected', model: { provider, id: first.id } };
}

function unusedId(baseUrl: string, isTaken: (id: string) => boolean): string {
  const stem = new URL(baseUrl).host
    .split(/[^a-z\d]+/)
    .filter(Boolean)
    .join('-');
  let id = stem;
  for (let number = 2; isTaken(id); number++) id = `${stem}-${number}`;
  return id;
}
