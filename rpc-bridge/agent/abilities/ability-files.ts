import { abilityFilesService, abilityJobsService } from '../../protocol/abilities';
import type { AgentFeature } from '../host';
import { followProxy } from '../proxy';

const servers = () => import('./servers');
const packages = () => import('./packages');
const resources = () => import('./resources');
const writings = () => import('./writings');

/** Serves Pi's servers, packages, skills, templates and instructions to Settings. */
export const abilityFiles: AgentFeature = ({ pi, side }) => {
  side.serve(abilityFilesService, {
    servers: async ({ cwd }) => (await servers()).listServers(pi, cwd),
    server: async ({ cwd, name }) => (await servers()).definitionOf(pi, cwd, name).config,
    addServers: async (added) => (await servers()).addServers(pi, added),
    switchServer: async ({ cwd, scope, name, on }) =>
      (await servers()).switchServer(pi, cwd, scope, name, on),
    packages: async ({ cwd }) => (await packages()).listPackages(pi, cwd),
    switchPackage: async ({ cwd, scope, source, on }) =>
      (await packages()).switchPackage(pi, cwd, scope, source, on),
    resources: async ({ cwd }) => (await resources()).listResources(pi, cwd),
    switchResource: async ({ cwd, kind, path, on }) =>
      (await resources()).switchResource(pi, cwd, kind, path, on),
    read: async ({ cwd, target }) => (await writings()).readWriting(pi, cwd, target),
    write: async ({ cwd, ...change }) => (await writings()).saveWriting(pi, cwd, change),
    create: async (writing) => (await writings()).createWriting(pi, writing),
  });

  function connecting(): ReturnType<typeof servers> {
    followProxy({ pi, side });
    return servers();
  }

  async function downloading(): ReturnType<typeof packages> {
    followProxy({ pi, side });
    const module = await packages();
    module.countDownloads((downloads) => emit('progress', { downloads }));
    return module;
  }

  const emit = side.serve(abilityJobsService, {
    checkServers: async ({ cwd }) => (await connecting()).checkServers(pi, cwd),
    signIn: async ({ cwd, name }) =>
      (await connecting()).signIn(pi, cwd, name, (signInUrl): void => emit('progress', { signInUrl })),
    signOut: async ({ cwd, name }) => (await servers()).signOut(pi, cwd, name),
    replaceServer: async ({ cwd, name, before, after }) =>
      (await servers()).replaceServer(pi, cwd, name, before, after),
    removeServer: async ({ cwd, scope, name }) => (await servers()).removeServer(pi, cwd, scope, name),
    install: async ({ cwd, source }) => (await downloading()).installPackage(pi, cwd, source),
    update: async ({ cwd, scope, source }) => (await downloading()).updatePackage(pi, cwd, scope, source),
    removePackage: async ({ cwd, scope, source }) => (await packages()).removePackage(pi, cwd, scope, source),
  });
};
