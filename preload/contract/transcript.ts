/** What the page knows of a session: a light outline of every entry, and bodies for those on screen. */

export interface ModelRef {
  provider: string;
  id: string;
}

export type EntryKind =
  | 'user'
  | 'assistant'
  | 'tool-result'
  /** A shell command that the user ran. */
  | 'command'
  /** A message that an extension asked to show. */
  | 'extension'
  | 'compaction'
  | 'branch-summary'
  /** Part of the tree but not of the conversation: settings, labels, system messages, unknown types. */
  | 'hidden';

export interface OutlineEntry {
  id: string;
  /** Always an earlier entry of the outline, whatever the file says, so walks end. */
  parentId: string | null;
  kind: EntryKind;
  /** Epoch milliseconds. A message has its own timestamp here, which also identifies it while it is live. */
  time: number;
  /** Characters of text; 0 for an answer that only thinks or calls tools. */
  length: number;
  /** The start of the text, for questions, final answers and summaries. */
  preview?: string;
  thinks?: true;
  pictures?: number;
  calls?: { id: string; name: string; path?: string }[];
  /** On a tool result: the call that it answers. */
  callId?: string;
  /** On an answer that did not end normally, or a tool result that failed. */
  ending?: 'error' | 'aborted' | 'length';
  /** On an answer or a model change. */
  model?: ModelRef;
  /** On a change of thinking level. */
  thinkingLevel?: string;
  cost?: number;
  /** On an answer: the size of the context once it was given. */
  tokens?: number;
  /** On a context edit that drops an entry, as Pi writes after an attempt that it retried. */
  drops?: string;
  /** On the hidden entry that the record of a restore hangs on. */
  marksFiles?: true;
  /** On a label entry; `text` is null when it clears the label. */
  label?: { targetId: string; text: string | null };
}

export type Part =
  | { type: 'text'; text: string }
  | { type: 'thinking'; text: string }
  | { type: 'picture'; url: string; width?: number; height?: number }
  | { type: 'call'; id: string; name: string; input: Record<string, unknown> };

export interface Body {
  /** A summary or a command's output is one text part. */
  parts: Part[];
  /** The provider's own words, on an answer that failed. */
  error?: string;
  /** On a tool result or an extension's message: whatever its maker attached. */
  details?: unknown;
  /** On a tool result: the calls that the tool made itself. */
  nestedCalls?: unknown;
  /** On an extension's message. */
  customType?: string;
  command?: { text: string; exitCode?: number; cancelled: boolean };
}
