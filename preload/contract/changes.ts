import { z } from 'zod';
import { call, defineService, event } from '../../rpc-bridge/protocol/service';
import { chatId } from './chats';
import type { EncodedPicture } from './converter';

/** Why there is no copy of something. */
export type Gap = 'too-large' | 'unreadable' | 'cloud' | 'no-room' | 'too-many' | 'too-wide' | 'skipped';

export interface StoredFile {
  kind: 'file';
  hash: string;
  size: number;
  mode: number;
  modified: number;
}

/** What stands at a path; null is nothing. */
export type FileState =
  | StoredFile
  | { kind: 'link'; target: string }
  | { kind: 'folder'; mode: number; unread?: Gap }
  | { kind: 'uncovered'; gap: Gap; stamp: string }
  | null;

export interface Versions {
  before: FileState;
  after: FileState;
}

export interface FileChange extends Versions {
  path: string;
  /** From the chat's folder, or in full outside it. */
  name: string;
  renamedFrom?: { path: string; name: string };
  /** Several when someone else changed the file between two steps. */
  stages: Versions[];
  uncertain: boolean;
  gap?: Gap;
}

export interface ChangeList {
  /** The first of `total`. */
  changes: FileChange[];
  total: number;
  uncovered: number;
  /** Set when part of the folder was not looked at, so that more may have changed. */
  partial?: Gap;
  expired: boolean;
}

/**
 * `tools`, `undo` and `left` are what happened to the files along a branch; `left` is how they differed
 * after a move that left them as they were. `move` is kept only so that it can be undone.
 */
type StepKind = 'tools' | 'undo' | 'left' | 'move';

export const StepHead = z.strictObject({
  anchor: z.string(),
  /** The session file of a chat that has the anchor. */
  chat: z.string(),
  folder: z.string(),
  kind: z.enum<StepKind[]>(['tools', 'undo', 'left', 'move']),
  /** The turn, by its first anchor, that this restore undid or brought back. */
  turn: z.strictObject({ anchor: z.string(), undone: z.boolean() }).optional(),
});
export type StepHead = z.infer<typeof StepHead>;

export interface Step extends StepHead {
  id: string;
  time: number;
  count: number;
  partial?: Gap;
  expired?: boolean;
}

/** Both lists run oldest first. */
export const Route = z.strictObject({ back: z.array(z.string()), forward: z.array(z.string()) });
export type Route = z.infer<typeof Route>;

/** Along a route, perhaps for some paths only, or back through one earlier restore. */
export const Wish = z.union([
  z.strictObject({ route: Route, paths: z.array(z.string()).optional() }),
  z.strictObject({ restoreId: z.string() }),
]);
export type Wish = z.infer<typeof Wish>;

const Choice = z.enum(['restore', 'keep', 'both']);
export type Choice = z.infer<typeof Choice>;

/** `token` names the plan that the user saw. A path with no choice gets its item's own. */
export const Consent = z.strictObject({ token: z.string(), choices: z.record(z.string(), Choice) });
export type Consent = z.infer<typeof Consent>;

export interface PlanItem extends Versions {
  path: string;
  name: string;
  how: 'plain' | 'merge' | 'clash' | 'blocked';
  uncertain: boolean;
  /** Why it is blocked. */
  gap?: Gap | 'in-the-way';
  /** The first is the default. */
  choices: Choice[];
}

export interface Plan {
  token: string;
  /** The first of `total`, those that need a decision before the rest. */
  items: PlanItem[];
  total: number;
  expired: boolean;
}

export interface Restored {
  /** Null when nothing changed. */
  id: string | null;
  count: number;
  /** The first few names. */
  names: string[];
  /** Files that changed at the last moment, or had something in their way. */
  missed: number;
}

export type RestoreOutcome =
  | { status: 'restored'; restored: Restored }
  /** The files have changed since the user saw the plan. */
  | { status: 'ask'; plan: Plan }
  | { status: 'busy' };

export type Content = { kind: 'text'; text: string } | { kind: 'picture'; picture: EncodedPicture } | null;

export const hash = z.string().regex(/^[\da-f]{64}$/);
export const anchors = z.array(z.string());

export const changesService = defineService({
  name: 'changes',
  calls: {
    steps: call(z.strictObject({ anchors })).returns<Step[]>(),
    /** The files that tools changed at each anchor. */
    names: call(z.strictObject({ anchors })).returns<Record<string, string[]>>(),
    list: call(z.strictObject({ chatId, route: Route })).returns<ChangeList>(),
    /** Null for what can be shown neither as text nor as a picture. */
    content: call(z.strictObject({ hash, name: z.string() })).returns<Content>(),
    /** What has no copy in the chat's folder. */
    gaps: call(z.strictObject({ chatId })).returns<{ name: string; gap: Gap }[]>(),
    plan: call(z.strictObject({ chatId, wish: Wish })).returns<Plan>(),
    bytesUsed: call(z.void()).returns<number>(),
    deleteAll: call(z.void()).returns<'deleted' | 'busy'>(),
  },
  events: {
    recorded: event(),
    /** A tool has been waiting a while for the copy of its folder. */
    copying: event<{ chatId: string; active: boolean }>(),
  },
});
