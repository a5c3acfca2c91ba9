import type { ExtensionNotice } from '../../preload/contract/dialogs';
import type { Answer } from '../../preload/contract/question';
import type { AgentProcess } from '../../rpc-bridge/agent-process';
import type { PiEvent } from '../../rpc-bridge/protocol/events';
import { loadingService, type extensionsService } from '../../rpc-bridge/protocol/extensions';
import type { Chat } from '../chats/chat';
import type { QuestionQueue } from './question-queue';
import { isDialog, questionFor, responseTo, trustQuestion, type DialogRequest } from './questions';
import { surfaceChange } from './surface-rules';
import type { Surfaces } from './surfaces';

interface Parts {
  queue: QuestionQueue;
  surfaces: Surfaces;
  expectQuestions: () => void;
  noticed: (chatId: string, notice: ExtensionNotice) => void;
}

/** Carries all that one agent's extensions ask and show. Returns what to do once the chat has lost the agent. */
export function followAgent(chat: Chat, agent: AgentProcess, parts: Parts): () => void {
  const { queue, surfaces } = parts;
  const extensions = agent.side.use<typeof extensionsService>('extensions');
  /** The dialogs that Pi waits on. */
  const open = new Set<string>();
  let gone = false;
  const unwanted = (): boolean => gone || chat.state.activity.kind === 'stopping';

  async function ask(request: DialogRequest): Promise<void> {
    const { id, method, title } = request;
    const askedAt = Date.now();
    const respond = (answer: Answer): void => {
      if (open.delete(id)) agent.respond(responseTo(request, answer));
    };
    open.add(id);
    const trace = await extensions.traceDialog({ id, method, title }).catch(() => null);
    if (!trace || trace.ended || !open.has(id)) open.delete(id);
    else if (unwanted()) respond({ kind: 'cancelled' });
    else queue.ask(chat.id, questionFor(request, trace.asker, askedAt), respond);
  }

  async function blame({
    extensionPath,
    error,
  }: Extract<PiEvent, { type: 'extension_error' }>): Promise<void> {
    const extension = await extensions.identify({ path: extensionPath }).catch(() => null);
    if (!gone) surfaces.report(chat.id, { kind: 'failed', extension, details: error });
  }

  agent.onEvent((event) => {
    if (event.type === 'extension_error') void blame(event);
    if (event.type !== 'extension_ui_request') return;
    if (isDialog(event)) return void ask(event);
    if (gone) return;
    const fields = surfaceChange(surfaces.of(chat.id), event, Date.now());
    surfaces.set(chat.id, fields);
    const notice = fields.notices?.at(-1);
    if (notice) parts.noticed(chat.id, notice);
  });
  extensions.on('dialogEnded', ({ id }) => open.delete(id) && queue.withdraw(id));
  extensions.on('problem', (problem) => gone || surfaces.report(chat.id, problem));
  extensions.on('loading', parts.expectQuestions);
  agent.side.serve(loadingService, {
    async askTrust({ folder, resources }) {
      if (unwanted()) return null;
      const answer = await new Promise<Answer>((settle) =>
        queue.ask(chat.id, trustQuestion(folder, resources), settle),
      );
      return answer.kind === 'confirmed' ? answer.yes : null;
    },
  });

  surfaces.set(chat.id, { problems: [] });
  return () => {
    gone = true;
    queue.cancel(chat.id);
    surfaces.set(chat.id, { statuses: [], widgets: [], title: null });
  };
}
