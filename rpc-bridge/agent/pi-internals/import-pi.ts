import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ModelRuntime } from '@earendil-works/pi-coding-agent';
import type { Pi } from '../host';
import { findDispatcherSetUp } from './dispatcher';

/** The bundle is not in Pi's `exports`, but starts in two thirds of the time of what is. */
export async function importPi(piDir: string): Promise<Pi> {
  // What Pi's own entries set before they call `main`.
  process.env.PI_CODING_AGENT = 'true';
  process.env.AI_AGENT = 'pi';
  process.emitWarning = () => {};
  // Set for a terminal Pi, it would give this one the docs and themes of another version.
  delete process.env.PI_PACKAGE_DIR;
  const bundle = join(piDir, 'dist/bundle');
  const pi = (await import(/* @vite-ignore */ pathToFileURL(join(bundle, 'index.js')).href)) as Pi;
  await findDispatcherSetUp(bundle);
  skipCatalogueFetch(pi);
  return pi;
}

type Provider = ReturnType<ModelRuntime['getProviders']>[number];

/**
 * At each start Pi would ask pi.dev for the models of every provider that is set up, and so tell it which
 * those are. PI_OFFLINE would also stop package installs, and lists that come from the user's own servers.
 */
function skipCatalogueFetch(pi: Pi): void {
  const create = pi.ModelRuntime.create.bind(pi.ModelRuntime);
  pi.ModelRuntime.create = async (options) => {
    const runtime = await create({ ...options, allowModelNetwork: false });
    const { defaultBuiltins } = runtime as unknown as { defaultBuiltins: Map<string, Provider> };
    for (const provider of defaultBuiltins.values()) {
      const refresh = provider.refreshModels?.bind(provider);
      // Radius has no list but the one that its own gateway gives.
      if (refresh && provider.id !== 'radius')
        provider.refreshModels = (context) => refresh({ ...context, allowNetwork: false });
    }
    return runtime;
  };
}
