import type { Draft } from './draft';
import type { Body, ModelRef, OutlineEntry } from './transcript';

export type Activity =
  | { kind: 'idle' }
  | { kind: 'answering' }
  | { kind: 'compacting' }
  | { kind: 'retrying'; attempt: number; maxAttempts: number; at: number; error: string }
  | { kind: 'stopping' };

/** How a message joins a chat that is working: after the current step, or once all is done. */
export type Delivery = 'steer' | 'followUp';

export interface OutboxItem {
  id: string;
  message: Draft;
  delivery: Delivery;
  sentAt: number;
  /** Pi's timestamp on the message, by which it is found in the file. */
  deliveredAt?: number;
  /**
   * `sending` opens a run, `queued` waits for its place in one, `delivered` is on its way to the disk.
   * `unsure` has lost its agent, and waits for the library to say whether it arrived.
   */
  status: 'sending' | 'queued' | 'delivered' | 'unsure' | 'unsent';
  /** Why it is unsent, in Pi's words. */
  error?: string;
}

/** A message of the current run, shown until the outline has the entry with its role and time. */
export interface LiveMessage extends Body {
  role: 'user' | 'assistant';
  time: number;
  ending?: OutlineEntry['ending'];
}

export interface LiveTool {
  status: 'running' | 'done' | 'failed';
  /** The output so far. */
  result?: Body;
}

/** A command that the user typed after `!`, from its start until the session file has it. */
export interface ShellRun {
  command: string;
  output: string;
  startedAt: number;
  endedAt?: number;
  exitCode?: number;
  cancelled: boolean;
}

export type Problem =
  | { kind: 'agent-hung'; details: string }
  | { kind: 'agent-ended' | 'agent-cannot-write'; details: string; interrupted: boolean }
  | { kind: 'agent-failed-to-start'; details: string }
  | { kind: 'compaction-failed'; details: string }
  | { kind: 'model-replaced'; details: string };

/** Something that happened to a chat's file, told until the user dismisses it. */
export type FileNews =
  | { kind: 'repaired' | 'moved' }
  | { kind: 'imported'; lost: number }
  /** A terminal went on from an earlier entry; these are the last messages on each side. */
  | { kind: 'forked'; ours: string; theirs: string };

/** All that main knows of an open chat beyond its session file. */
export interface ChatState {
  id: string;
  /** Null until a new chat has an agent. The file itself appears with the first message. */
  file: string | null;
  cwd: string;
  /** A new chat in which nothing has been sent yet. */
  blank: boolean;
  /** Nothing of such a chat may be stored. Its `file` is no path, only its name in the library. */
  temporary?: boolean;
  fileNews?: FileNews | null;
  /** The new words of the questions that the user is rewriting, by entry. */
  edits?: Record<string, string>;
  /** What the agent is waiting on the user for, such as a question or an approval. */
  needsYou: string[];
  /** Rises whenever the agent may have written to the file. */
  revision: number;
  /** Between the start of a run and Pi's word that all of it is over. */
  running: boolean;
  activity: Activity;
  /** The user's choice, or the agent's once there is one; null means "as the file or the default says". */
  model: ModelRef | null;
  thinkingLevel: string | null;
  outbox: OutboxItem[];
  /** The last few finished messages. */
  recent: LiveMessage[];
  streaming: LiveMessage | null;
  tools: Record<string, LiveTool>;
  shellRuns: ShellRun[];
  problem: Problem | null;
}

export type ChatChange =
  | { type: 'set'; fields: Partial<ChatState> }
  | { type: 'append'; part: number; text: string };

/** Main and the page run the same changes through this, so their copies agree. */
export function applyChange(state: ChatState, change: ChatChange): ChatState {
  if (change.type === 'set') return { ...state, ...change.fields };
  const part = state.streaming?.parts[change.part];
  if (!state.streaming || !part || !('text' in part)) return state;
  const parts = state.streaming.parts.with(change.part, { ...part, text: part.text + change.text });
  return { ...state, streaming: { ...state.streaming, parts } };
}

export function isWorking({ activity, outbox, shellRuns }: ChatState): boolean {
  return (
    activity.kind !== 'idle' ||
    shellRuns.some(({ endedAt }) => !endedAt) ||
    outbox.some(({ status }) => status === 'sending' || status === 'queued')
  );
}
