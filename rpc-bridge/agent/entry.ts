// The agent child: stock Pi in RPC mode, with Pinyon's features as inline extensions.
import { enableCompileCache, flushCompileCache } from 'node:module';
import { join } from 'node:path';
import { z } from 'zod';
import { signalGroups } from '../process-groups';
import { LIVE_SHELL_OUTPUT } from '../protocol/live-shell-output';
import { Peer } from '../protocol/peer';
import { CACHE_DIR_VARIABLE, PI_DIR_VARIABLE, processService } from '../protocol/process-service';
import { addBundledPrograms } from './abilities/bundled-programs';
import { budgetSubagent } from './budget';
import { keepForRespawns, ownProcessGroups } from './children';
import { loadExtensionsAsParent } from './extensions';
import { features } from './features';
import { gateSubagent } from './gate';
import type { Pi } from './host';
import { joinDeltas } from './joined-deltas';
import { reportSubagentOutputs } from './outputs';
import { hookInto } from './pi-internals/binding';
import { importPi } from './pi-internals/import-pi';
import { thinShellOutput } from './pi-internals/shell-output';
import { handProxyToPi } from './proxy';
import { callParent, relayed } from './subagent-relay';
import { shellFlags, takeSurroundings } from './surroundings';

/** How long Pi has to shut down by itself once main is gone. */
const ORPHAN_GRACE_MS = 2000;
/** Late enough not to delay the first answer. */
const CACHE_FLUSH_MS = 5000;

function fail(error: unknown): never {
  console.error(error);
  process.exit(1);
}

/** On import, atomically listens once for each signal and sends it again. Pi takes two as "skip the clean-up". */
function hearSignalsOnce(): void {
  for (const signal of ['SIGTERM', 'SIGHUP'] as const) {
    for (const listener of process.rawListeners(signal) as (() => void)[]) {
      // Node marks the wrapper that `once` makes.
      if (Object.hasOwn(listener, 'listener')) process.off(signal, listener);
    }
  }
}

/** Waits for main to say where to work, so that a chat does not wait for Pi to be imported. */
function park(pi: Pi): void {
  const side = new Peer();
  const { hooks, bound } = hookInto(pi);
  const extensionFactories = features.flatMap((feature) => feature({ pi, side, ...hooks }) ?? []);
  let started = false;
  joinDeltas(process.stdout);
  thinShellOutput(pi, LIVE_SHELL_OUTPUT);

  const emit = side.serve(processService, {
    start({ cwd, args }) {
      if (started) throw new Error('This agent has already started');
      process.chdir(cwd);
      process.env.PWD = cwd;
      started = true;
      handProxyToPi({ pi, side });
      pi.main(['--mode', 'rpc', ...shellFlags(pi), ...args], { extensionFactories }).catch(fail);
      return bound;
    },
    ping() {},
  });
  const adopt = ownProcessGroups((groups) => emit('groups', groups));
  relayed.set('/groups', async (groups) => adopt(z.array(z.int()).parse(groups)));

  // One careless promise in an extension should not end the chat.
  process.on('unhandledRejection', (reason) => console.error('Unhandled rejection:', reason));

  // A started Pi sees its stdin close, and records what was running before it exits.
  const leave = (): void => void setTimeout(() => process.exit(), started ? ORPHAN_GRACE_MS : 0);
  if (process.connected) process.once('disconnect', leave);
  else leave();
  // Main would do this for us, but it may be the one that died.
  process.on('exit', () => signalGroups([process.pid], 'SIGTERM'));

  side.attach({
    post: (message) => process.connected && process.send?.(message, () => {}),
    listen: (receive) => process.on('message', receive),
  });
  // Node writes the cache only at a clean exit, and the next child should find it before that.
  setTimeout(flushCompileCache, CACHE_FLUSH_MS).unref();
}

async function run(): Promise<void> {
  const { [PI_DIR_VARIABLE]: piDir, [CACHE_DIR_VARIABLE]: cacheDir } = process.env;
  if (!piDir) throw new Error(`${PI_DIR_VARIABLE} is not set`);
  enableCompileCache(cacheDir);
  hearSignalsOnce();
  await takeSurroundings();
  keepForRespawns(['ELECTRON_RUN_AS_NODE', PI_DIR_VARIABLE, CACHE_DIR_VARIABLE]);
  if (cacheDir) addBundledPrograms(piDir, join(cacheDir, 'programs'));
  const pi = await importPi(piDir);
  if (process.send) return park(pi);

  // With no side channel, an extension has run this file again as `pi`, to be its subagent.
  ownProcessGroups((groups) => void callParent('/groups', groups).catch(() => {}));
  loadExtensionsAsParent(pi);
  gateSubagent(pi);
  budgetSubagent(pi);
  reportSubagentOutputs();
  await pi.main(process.argv.slice(2));
}

run().catch(fail);
