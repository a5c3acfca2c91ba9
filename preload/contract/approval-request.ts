import type { Gap } from './changes';

export type Level = 'ask' | 'folder' | 'full';

/**
 * Where a file lies, as far as approval goes. `key` holds passwords or keys; `startup` would run code
 * later or widen the agent's rights. Those two ask even inside the chat's folder.
 */
export type Place = 'inside' | 'outside' | 'key' | 'startup';

export type Verb = 'delete' | 'replace' | 'change' | 'move' | 'create' | 'use' | 'read' | 'list';

export interface FileConsequence {
  kind: 'files';
  verb: Verb;
  place: Place;
  /** The one file or folder, or the folder that holds them all. */
  name: string;
  /** How many files in that folder; absent when `name` is itself the subject. */
  count?: number;
  bound?: 'at-most' | 'at-least';
  /** What is named or counted are folders. */
  areFolders?: boolean;
  /** The first few, in full. */
  paths: string[];
}

/** What running a program amounts to. */
export type Purpose = 'admin' | 'erase' | 'discard' | 'stop' | 'internet' | 'install' | 'script' | 'program';

export type Consequence =
  | FileConsequence
  | { kind: 'run'; purpose: Purpose; name: string }
  | { kind: 'tool'; name: string; source: string }
  | { kind: 'site'; name: string; isPrivate: boolean; redirectedFrom?: string }
  | { kind: 'wide-search'; name: string }
  | { kind: 'no-undo'; gap: Gap; names: string[]; more: number }
  | { kind: 'unclear' };

/** What "Always allow" names: one tool of one source, or one program and its subcommand. */
export type Grant = { kind: 'tool'; name: string; source: string } | { kind: 'program'; name: string };

export interface SavedRule {
  folder: string;
  grant: Grant;
}

/** Exactly what would be done. */
export type Evidence =
  | { kind: 'command' | 'address'; text: string }
  | { kind: 'changes'; path: string; changes: { before: string; after: string }[]; replacesUnseen: boolean }
  | { kind: 'input'; text: string };

export interface ApprovalRequest {
  id: string;
  /** The gravest first. Never empty. */
  consequences: Consequence[];
  evidence: Evidence;
  /** Null when "Always allow" is not offered. */
  grant: Grant | null;
  fromSubagent: boolean;
}

/** A chat's reason for "Needs you" while a card waits. */
export const AWAITING_APPROVAL = 'approval';

/** How the result of a refused call begins, for the model and for the line that shows the call. */
export const NOT_ALLOWED = 'The user did not allow this, so it did not run.';
/** What the model is told when Stop takes a request away. */
export const NOT_ANSWERED = 'This was stopped before the user approved it. It did not run.';
