import type { ModelRuntime } from '@earendil-works/pi-coding-agent';
import type { Account, FileFault } from '../../protocol/accounts-service';
import type { Pi } from '../host';
import { forgetProvider } from './model-preferences';
import { ModelsFile } from './models-file';

export async function listAccounts(pi: Pi, runtime: ModelRuntime): Promise<Account[]> {
  const file = ModelsFile.open(pi, runtime);
  const stored = new Map((await runtime.listCredentials()).map(({ providerId, type }) => [providerId, type]));
  const ids = new Set([...stored.keys(), ...runtime.getAvailableSnapshot().map(({ provider }) => provider)]);
  const kindOf = (id: string): Account['kind'] => {
    if (stored.get(id) === 'oauth') return 'sign-in';
    if (file.isServer(id)) return 'server';
    return stored.has(id) ? 'key' : 'outside';
  };
  return [...ids]
    .map((id) => ({ id, name: runtime.getProvider(id)?.name ?? id, kind: kindOf(id) }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

export async function removeAccount(
  pi: Pi,
  runtime: ModelRuntime,
  provider: string,
): Promise<FileFault | null> {
  const account = (await listAccounts(pi, runtime)).find(({ id }) => id === provider);
  await runtime.logout(provider).catch(() => {
    // The error may quote the file, which holds the other keys.
    throw new Error('auth.json could not be changed');
  });
  if (account?.kind === 'server') ModelsFile.open(pi, runtime).remove(provider);
  return forgetProvider(pi, provider);
}
