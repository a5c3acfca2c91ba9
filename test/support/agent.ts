import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { build } from 'vite';
import { test as base } from 'vitest';
import { AgentProcess, type AgentProcessOptions } from '../../rpc-bridge/agent-process';
import { budgetService } from '../../rpc-bridge/protocol/budget-service';
import type { PiEvent } from '../../rpc-bridge/protocol/events';
import { gateService } from '../../rpc-bridge/protocol/gate';
import { loadingService } from '../../rpc-bridge/protocol/extensions';
import { recordingService } from '../../rpc-bridge/protocol/recording';
import { ScratchHome } from './home';
import { ScriptedModel } from './model';

export const PI_DIR = path.resolve('node_modules/@earendil-works/pi-coding-agent');

/** Defines a subagent called scout. Answers with Pi's example extension that runs it. */
export function addScout(home: ScratchHome): string {
  home.write('.pi/agent/agents/scout.md', '---\nname: scout\ndescription: Looks around\n---\nYou scout.');
  return path.join(PI_DIR, 'examples/extensions/subagent/index.ts');
}

/** A real agent child that keeps all it has said. */
class RecordedAgent extends AgentProcess {
  readonly events: PiEvent[] = [];

  constructor(
    options: Omit<AgentProcessOptions, 'log'>,
    readonly log: string[] = [],
  ) {
    super({ ...options, log: (line) => log.push(line) });
    this.onEvent((event) => this.events.push(event));
    this.side.serve(loadingService, { askTrust: () => null });
    // As main does for a chat with full access.
    this.side.serve(gateService, { judge: () => ({ allowed: true }), withdraw() {} });
    this.side.serve(budgetService, { permit: () => true, withdraw() {}, isAtLimit: () => false, spend() {} });
    this.side.serve(recordingService, { begin() {}, end() {} });
  }

  /** The next event of a type. */
  next<Type extends PiEvent['type']>(type: Type): Promise<Extract<PiEvent, { type: Type }>> {
    return new Promise((resolve) => {
      const stop = this.onEvent((event) => {
        if (event.type !== type) return;
        stop();
        resolve(event as Extract<PiEvent, { type: Type }>);
      });
    });
  }

  /** Sends a prompt and waits until the run is over. */
  async ask(message: string): Promise<void> {
    await Promise.all([this.next('agent_settled'), this.request({ type: 'prompt', message })]);
  }
}

interface Fixtures {
  /** The folder that holds the built `agent.cjs` and `parent.cjs`. */
  built: string;
  model: ScriptedModel;
  home: ScratchHome;
  /** Spawns a parked agent. */
  park: (options?: Partial<AgentProcessOptions>) => RecordedAgent;
  /** Spawns an agent and starts it in the home's work folder. */
  start: (...args: string[]) => Promise<RecordedAgent>;
}

/** vitest's `test` with real agents, for what needs Pi but no window. */
export const test = base.extend<Fixtures>({
  built: [
    async ({}, use) => {
      const outDir = mkdtempSync(path.join(os.tmpdir(), 'pinyon-agent-'));
      await build({
        configFile: false,
        logLevel: 'error',
        ssr: { noExternal: true },
        build: {
          ssr: true,
          outDir,
          rolldownOptions: {
            input: { agent: 'rpc-bridge/agent/entry.ts', parent: 'test/support/agent-parent.ts' },
            output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
          },
        },
      });
      await use(outDir);
      rmSync(outDir, { recursive: true });
    },
    { scope: 'file' },
  ],

  model: async ({}, use) => {
    const model = await ScriptedModel.start();
    await use(model);
    await model.close();
  },

  home: async ({ model }, use) => {
    const home = new ScratchHome().connect(model);
    await use(home);
    home.remove();
  },

  park: async ({ built, home }, use) => {
    const agents: RecordedAgent[] = [];
    await use((options) => {
      const agent = new RecordedAgent({
        execPath: process.execPath,
        entryPath: path.join(built, 'agent.cjs'),
        piDir: PI_DIR,
        cacheDir: path.join(built, 'cache'),
        env: home.env,
        ...options,
      });
      agents.push(agent);
      return agent;
    });
    await Promise.all(agents.map((agent) => agent.stop()));
  },

  start: ({ park, home }, use) =>
    use(async (...args) => {
      const agent = park();
      await agent.start({ cwd: home.folder(home.workFolder), args });
      return agent;
    }),
});
