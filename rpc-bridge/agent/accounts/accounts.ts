import { accountsService } from '../../protocol/accounts-service';
import type { AgentFeature } from '../host';
import { followProxy } from '../proxy';
import { extensionModels, readCatalogue } from './catalogue';

export const accounts: AgentFeature = (host) => {
  const { pi } = host;
  // A new one for each call, as terminal Pi or another child may have changed the files.
  const open = () => pi.ModelRuntime.create();
  host.side.serve(accountsService, {
    catalogue: async () => readCatalogue(pi, await open()),
    extensionModels: () => extensionModels(pi, host.runtime().services),
    keyProviders: async () => (await import('./api-key')).keyProviders(await open()),
    async connectKey(input) {
      followProxy(host);
      return (await import('./api-key')).connectKey(pi, await open(), input);
    },
    async connectServer(input) {
      followProxy(host);
      return (await import('./server')).connectServer(pi, await open(), input);
    },
    async localServers() {
      followProxy(host);
      return (await import('./local-servers')).findLocalServers();
    },
    accounts: async () => (await import('./saved-accounts')).listAccounts(pi, await open()),
    removeAccount: async ({ provider }) =>
      (await import('./saved-accounts')).removeAccount(pi, await open(), provider),
    setDefaultModel: async (model) =>
      (await import('./model-preferences')).setDefaultModel(pi, await open(), model),
    setFavourite: async ({ model, on }) =>
      (await import('./model-preferences')).setFavourite(pi, await open(), model, on),
    describeModel: async (facts) =>
      (await import('./models-file')).ModelsFile.open(pi, await open()).describe(facts),
  });
};
