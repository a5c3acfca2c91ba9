import { existsSync, mkdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { shell } from 'electron';
import { abilitiesService, type Job } from '../../preload/contract/abilities';
import type { abilityFilesService, abilityJobsService, Outcome } from '../../rpc-bridge/protocol/abilities';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import type { Remote } from '../../rpc-bridge/protocol/service';
import type { AgentSupply } from '../chats/agent-supply';
import type { Chats } from '../chats/chats';
import type { Reload } from '../dialogs/reloads';
import { dataPath } from '../shell/paths';
import { JobRunner } from './job-runner';
import { packageSource } from './package-source';
import type { ServerEdit } from './server-edit';
import { ToolChoices, toolsOf } from './tool-choices';

interface AbilitiesParts {
  chats: Chats;
  agents: AgentSupply;
  reload: Reload;
}

function start(jobs: Remote<typeof abilityJobsService>, job: Job, cwd: string): Promise<Outcome> {
  if (job.kind === 'install') return jobs.install({ cwd, source: packageSource(job.typed) });
  if ('source' in job) return jobs[job.kind]({ cwd, source: job.source, scope: job.scope });
  const { kind, name, scope } = job;
  return kind === 'removeServer' ? jobs.removeServer({ cwd, name, scope }) : jobs[kind]({ cwd, name });
}

/** A skill goes with its folder, unless that lies elsewhere and so may be a whole project. */
function wholeOf(file: string): string {
  const folder = dirname(file);
  return basename(file) === 'SKILL.md' && basename(dirname(folder)) === 'skills' ? folder : file;
}

/** The pages of Settings on what Pi can do. Returns the way to end their work in progress. */
export function serveAbilities(
  page: Peer,
  { chats, agents, reload }: AbilitiesParts,
): () => Promise<unknown> {
  const tools = new ToolChoices(dataPath('tools.json'), chats, agents, () => emit('toolsChanged', undefined));
  const [changes, checks] = [new JobRunner(agents), new JobRunner(agents)];
  const files = () => agents.parked.side.use<typeof abilityFilesService>('ability-files');

  /** The keys of the server whose form is open wait here, out of the page's reach. */
  let editing: (ServerEdit & { where: { cwd: string; name: string } }) | undefined;

  function here(): { cwd: string } {
    const cwd = chats.shown?.state.cwd;
    if (cwd && existsSync(cwd)) return { cwd };
    mkdirSync(chats.usualFolder, { recursive: true });
    return { cwd: chats.usualFolder };
  }

  /** Has every chat take a change up: at once, or when its work is done. */
  async function applied<Result>(change: Promise<Result | null>): Promise<Result | null> {
    const refusal = await change;
    // A reload may wait on a question from an extension. Messages wait for it, so the page need not.
    if (!refusal) for (const chat of chats.all) void reload(chat);
    return refusal;
  }

  const emit = page.serve(abilitiesService, {
    preset: ({ chatId }) => tools.presetOf(chats.get(chatId)),
    tools: (scope) => tools.list(scope),
    choosePreset: ({ preset, ...scope }) => tools.choosePreset(scope, preset),
    switchTool: ({ name, on, ...scope }) => tools.switchTool(scope, name, on),
    briefing: async ({ chatId }) => toolsOf(await chats.get(chatId).agent()).briefing(),

    servers: () => files().servers(here()),
    async checkServers() {
      const statuses = await checks.run((jobs) => jobs.checkServers(here()));
      return statuses === 'cancelled' ? null : statuses;
    },
    readSnippet: async ({ text }) => (await import('./server-snippet')).readSnippet(text),
    async addServers(drafts) {
      const read = drafts.map((await import('./server-draft')).configFor);
      return (
        read.find((one) => 'kind' in one) ??
        applied(files().addServers(read.filter((one) => 'config' in one)))
      );
    },
    async editServer(server) {
      const where = { ...here(), ...server };
      const edit = (await import('./server-edit')).startEdit(server.name, await files().server(where));
      editing = { ...edit, where };
      return edit.draft;
    },
    async saveServer(draft) {
      if (!editing) throw new Error('No server is being edited');
      const { where, before, finish } = editing;
      const after = finish(draft);
      if ('kind' in after) return after;
      return applied(changes.run((jobs) => jobs.replaceServer({ ...where, before, after })));
    },
    switchServer: (change) => applied(files().switchServer({ ...here(), ...change })),

    packages: () => files().packages(here()),
    switchPackage: (change) => applied(files().switchPackage({ ...here(), ...change })),

    run: (job) =>
      applied(
        changes.run((jobs) => {
          jobs.on('progress', (progress) => emit('progress', progress));
          return start(jobs, job, here().cwd);
        }),
      ),
    cancel: () => changes.cancel(),

    resources: () => files().resources(here()),
    switchResource: (change) => applied(files().switchResource({ ...here(), ...change })),
    async trash(target) {
      const { path } = await files().read({ ...here(), target });
      return applied(shell.trashItem(wholeOf(path)).then(() => null));
    },
    read: (target) => files().read({ ...here(), target }),
    write: (change) => applied(files().write({ ...here(), ...change })),
    create: (writing) => applied(files().create(writing)),
  });
  chats.use({
    onAgent: (_, agent) =>
      void toolsOf(agent).on('serversNeedAttention', () => emit('serversNeedAttention', undefined)),
  });
  return () => Promise.all([changes.cancel(), checks.cancel()]);
}
