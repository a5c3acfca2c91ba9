import type { ChatChange } from '../../preload/contract/chat-state';
import type { Draft } from '../../preload/contract/draft';
import type { AgentProcess } from '../../rpc-bridge/agent-process';
import type { PiEvent } from '../../rpc-bridge/protocol/events';
import type { ImageContent } from '../../rpc-bridge/protocol/messages';
import type { Question } from './arrivals';
import type { Chat } from './chat';

export interface Launch {
  cwd: string;
  /** Pi's command line. */
  args: string[];
}

export interface Prompt {
  message: string;
  images?: ImageContent[];
}

/** How another part of main takes part in the life of every chat. Each hook is optional. */
export interface ChatHooks {
  /** Asked when the user only types. After false, the agent starts when it is really needed. */
  mayStartEarly?: (chat: Chat) => Promise<boolean>;
  /** Before a child is taken for the chat. It may change `launch`, or throw to refuse. */
  beforeStart?: (chat: Chat, launch: Launch) => unknown;
  /** Before the child runs anything: the place to serve its side channel. */
  onAgent?: (chat: Chat, agent: AgentProcess) => void;
  /** Once Pi answers, and before any prompt. */
  afterStart?: (chat: Chat, agent: AgentProcess) => unknown;
  /** After the chat has taken the event in. */
  onEvent?: (chat: Chat, event: PiEvent, agent: AgentProcess) => void;
  /** Before each message goes to Pi. It may change `prompt`, or throw to leave the message unsent. */
  beforePrompt?: (chat: Chat, prompt: Prompt, draft: Draft) => unknown;
  /** Stop was pressed: whatever waits on the user must be cancelled now, or Pi cannot stop. */
  onStop?: (chat: Chat) => void;
  /** The chat no longer has this agent, whether it died or was let go. */
  onAgentGone?: (chat: Chat, agent: AgentProcess) => void;
  /** What has been asked in a chat that has no file to look in. */
  questionsOf?: (chat: Chat) => Question[] | undefined;
  onChange?: (chat: Chat, change: ChatChange) => void;
  onDraft?: (chat: Chat) => void;
  onOpen?: (chat: Chat) => void;
  /** The chat has just been forked or copied from the one in this file. */
  onCopy?: (chat: Chat, source: string) => void;
  /** The user has turned to this chat. */
  onShow?: (chat: Chat) => void;
  onClose?: (chat: Chat) => void;
  /** This file has gone to the trash, and all else that holds its words must go now: the app may be quitting. */
  onDeleted?: (file: string) => unknown;
  /** The app last ended in a crash, with a temporary chat open. */
  onTemporaryLost?: () => void;
}
