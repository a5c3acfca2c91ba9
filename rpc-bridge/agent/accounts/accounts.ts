import http from 'node:http';
import { accountsService } from '../../protocol/accounts-service';
import type { AgentFeature, Pi } from '../host';
import { extensionModels, globalSettings, readCatalogue } from './catalogue';

/** Pi takes up the user's proxy when it starts, which a parked child has not. */
function followProxy(pi: Pi): void {
  const proxy = globalSettings(pi).getGlobalSettings().httpProxy?.trim();
  http.setGlobalProxyFromEnv({ HTTP_PROXY: proxy, HTTPS_PROXY: proxy, ...process.env });
}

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
