import { existsSync } from 'node:fs';
import { t } from '../../locales/commands';
import type { ShellRun } from '../../preload/contract/chat-state';
import { LIVE_SHELL_OUTPUT } from '../../rpc-bridge/protocol/live-shell-output';
import type { Chat } from '../chats/chat';

/** Finished runs are kept only until Pi has written them. */
export function dropSavedRuns(chat: Chat): void {
  const { shellRuns, running, file } = chat.state;
  if (shellRuns.length === 0 || running || !file || !existsSync(file)) return;
  chat.set({ shellRuns: shellRuns.filter(({ endedAt }) => !endedAt) });
}

/** Runs a command that the user typed after `!`. */
export async function runShell(chat: Chat, command: string, excludeFromContext: boolean): Promise<void> {
  // Pi's output events could not be told apart.
  if (chat.state.shellRuns.some(({ endedAt }) => !endedAt)) throw new Error(t('commandStillRuns'));
  dropSavedRuns(chat);
  const startedAt = Date.now();
  const others = (): ShellRun[] => chat.state.shellRuns.filter((run) => run.startedAt !== startedAt);
  const isWanted = (): boolean => others().length < chat.state.shellRuns.length;
  const show = (fields: Partial<ShellRun>): void =>
    chat.set({ shellRuns: [...others(), { command, startedAt, output: '', cancelled: false, ...fields }] });
  show({});

  let output = '';
  let stopListening = (): void => {};
  try {
    const agent = await chat.agent();
    if (!isWanted()) return;
    stopListening = agent.onEvent((event) => {
      if (event.type !== 'bash_execution_update') return;
      output = (output + event.delta).slice(-LIVE_SHELL_OUTPUT.chars);
      if (isWanted()) show({ output });
    });
    const result = await agent.request({ type: 'bash', command, excludeFromContext });
    const { exitCode, cancelled } = result;
    if (isWanted()) show({ output: result.output, exitCode, cancelled, endedAt: Date.now() });
    chat.noteWrite();
    if (chat.state.blank && chat.state.file && existsSync(chat.state.file)) chat.set({ blank: false });
  } catch (error) {
    chat.set({ shellRuns: others() });
    throw error;
  } finally {
    stopListening();
  }
}
