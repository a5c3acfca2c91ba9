import { shell } from 'electron';
import { t } from '../../locales/chat-files';
import { chatFilesService } from '../../preload/contract/chat-files';
import type { Condition } from '../../preload/contract/library';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import { dataPath } from '../shell/paths';
import { extensionsAllow } from './extensions-allow';
import { tellOfFinishedChats } from './finished-chats';
import { keepOneAgentPerFile } from './one-agent-per-file';
import { Originals } from './originals';
import { type Parts, sessionFileOf } from './parts';
import { Readiness } from './readiness';
import { Removals } from './removals';
import { TemporaryChats } from './temporary-chats';
import { terminalCommand } from './terminal-command';
import { TerminalWatch } from './terminal-watch';
import { protectWaitingChanges } from './waiting-changes';
import { protectWorkingChats } from './working-chats';

export function serveChatFiles(page: Peer, parts: Parts): Pick<TerminalWatch, 'catchUp'> {
  const { window, chats, agents, library, patiently } = parts;
  const originals = new Originals(dataPath('originals.json'));
  const readiness = new Readiness(parts, originals);
  const terminal = new TerminalWatch(parts);
  const temporary = new TemporaryChats(parts);
  const removals = new Removals(parts, originals, (file, details) => emit('removeFailed', { file, details }));
  const change = protectWaitingChanges(parts);
  tellOfFinishedChats(parts);
  protectWorkingChats(parts);
  keepOneAgentPerFile(chats);

  window.on('focus', () => void library.rescan());
  chats.use({
    // A folder's own settings may put its sessions where the library has not looked yet.
    onEvent: ({ state: { file, cwd, temporary: isTemporary } }, { type }) => {
      if (type === 'turn_end' && file && !isTemporary) void library.refresh({ file, cwd });
    },
  });

  async function conditionOf(file: string): Promise<Condition> {
    const condition = await library.condition({ file });
    if (typeof condition === 'string') throw new Error(t('unreadable'));
    return condition;
  }

  /** Answers with the file that now has the name. */
  async function rename(file: string, name: string): Promise<string> {
    const chat = chats.withFile(file);
    const hasAgent = (): boolean =>
      chat !== undefined && chat.hasAgent && !readiness.isWaitingForFolder(chat);
    if (chat && hasAgent()) await terminal.catchUp(chat);
    if (chat && hasAgent()) {
      await (await chat.agent()).request({ type: 'set_session_name', name });
      return file;
    }
    const sound = await readiness.prepare(file, await conditionOf(file));
    const { parked } = agents;
    await sessionFileOf(parked)
      .rename({ file: sound, name })
      .catch(async (error: unknown) => {
        if (!parked.hasExited) throw error;
        // It was killed, or it hung. Another gets one try.
        await parked.exited;
        await sessionFileOf(agents.parked).rename({ file: sound, name });
      });
    return sound;
  }

  const emit = page.serve(chatFilesService, {
    async rename({ file, name }) {
      const renamed = await change(() => rename(file, name));
      await patiently(() => library.refresh({ file: renamed }));
    },
    mark: (marks) => change(() => library.mark(marks)),
    async duplicate({ file }) {
      const condition = await conditionOf(file);
      const cwd = condition.cwd || chats.usualFolder;
      const name = t('copyOf', { title: condition.title || t('untitled') });
      const copy = chats.open(await library.copy({ file, cwd, name }), cwd);
      chats.show(chats.markAsCopy(copy, file));
    },
    mayCopy: ({ chatId, ...point }) =>
      extensionsAllow(library, chats.get(chatId), { type: 'session_before_fork', ...point }),
    remove: ({ file }) => removals.remove(file),
    undoRemove: ({ file }) => removals.undo(file),
    import: async ({ path }) => (await import('./transfer')).importChat(parts, path),
    export: async (request) => (await import('./transfer')).exportChat(parts, request),
    showFile: ({ file }) => shell.showItemInFolder(file),
    terminalCommand: ({ file }) => terminalCommand(file, process.env.PI_CODING_AGENT_DIR, process.platform),
    moveToFolder: ({ chatId, cwd }) => readiness.moveToFolder(chats.get(chatId), cwd),
    dismissNews: ({ chatId }) => chats.get(chatId).set({ fileNews: null }),
    startTemporary: () => temporary.start(),
    closeTemporary: ({ chatId }) => temporary.close(chats.get(chatId)),
  });
  return terminal;
}
