import { homedir } from 'node:os';
import { join } from 'node:path';
import type { LocalServer } from '../../protocol/accounts-service';
import { JsonFile } from '../json-file';
import { listServerModels } from './server-models';

/** A server on this computer answers at once. */
const PATIENCE_MS = 2000;

/** Takes an address as these programs do: with or without its scheme, host or port. */
function originOf(given: string | undefined, usualPort: number | string): string | undefined {
  const text = (given?.trim() ?? '').replace(/^(?=:\d+$|$)/, '127.0.0.1');
  const hasScheme = text.includes('://');
  const url = URL.parse(hasScheme ? text : `http://${text}`);
  if (!url) return undefined;
  if (!hasScheme && !/:\d+(\/|$)/.test(text)) url.port = String(usualPort);
  if (url.hostname === '0.0.0.0' || url.hostname === '[::]') url.hostname = '127.0.0.1';
  return url.origin;
}

/** Where each program listens: as its own settings say, or else at its usual port. */
export function localAddresses(env: NodeJS.ProcessEnv, home: string): { name: string; origin?: string }[] {
  const lmStudio = new JsonFile<{ port: number }>(
    join(home, '.lmstudio', '.internal', 'http-server-config.json'),
  );
  return [
    { name: 'Ollama', origin: originOf(env.OLLAMA_HOST, 11434) },
    { name: 'LM Studio', origin: originOf('', lmStudio.content.port ?? 1234) },
    {
      name: 'llama.cpp',
      origin: originOf(env.LLAMA_BASE_URL ?? env.LLAMA_ARG_HOST, env.LLAMA_ARG_PORT ?? 8080),
    },
  ];
}

export async function findLocalServers(): Promise<LocalServer[]> {
  const looks = localAddresses(process.env, homedir()).map(async ({ name, origin }) => {
    if (!origin) return [];
    const address = `${origin}/v1`;
    const listing = await listServerModels(address, undefined, PATIENCE_MS);
    return listing.outcome === 'listed'
      ? [{ name, address, models: listing.models.map(({ id }) => id) }]
      : [];
  });
  return (await Promise.all(looks)).flat();
}
