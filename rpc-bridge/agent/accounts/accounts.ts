import { accountsService } from '../../protocol/accounts-service';
import type { AgentFeature } from '../host';
import { extensionModels, readCatalogue } from './catalogue';
import { followProxy } from './proxy';

export const accounts: AgentFeature = (host) => {
  const { pi } = host;
  // A new one for each call, as terminal Pi or another child may have changed the files.
  const open = () => pi.ModelRuntime.create();
  host.side.serve(accountsService, {
    catalogue: async () => readCatalogue(pi, await open()),
    extensionModels: () => extensionModels(pi, host.runtime().services),
    keyProviders: async () => (await import('./api-key')).keyProviders(await open()),
    async connectKey(input) {
      followProxy(pi);
      return (await import('./api-key')).connectKey(pi, await open(), input);
    },
    async connectServer(input) {
      followProxy(pi);
      return (await import('./server')).connectServer(pi, await open(), input);
    },
  });
};
