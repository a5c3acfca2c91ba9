import { z } from 'zod';
import { call, defineService, event } from '../../rpc-bridge/protocol/service';
import type { Body, OutlineEntry } from './transcript';

export interface ChatSummary {
  file: string;
  /** Its name, or else its first question. */
  title: string;
  cwd: string;
  /** The time of its last message. */
  modified: number;
}

/** What the user has noted about a chat. Pi's file knows nothing of it. */
export interface Marks {
  pinned?: boolean;
  archived?: boolean;
  unread?: boolean;
}

export interface ListedChat extends ChatSummary, Marks {
  unreadable?: boolean;
}

export interface ChatList {
  /** Pinned chats first, then the newest. */
  chats: ListedChat[];
  hasMore: boolean;
  hasArchived: boolean;
}

export interface Snippet {
  text: string;
  marks: [start: number, end: number][];
}

export interface SearchHit extends ChatSummary {
  /** Null when it is the chat's name that matches. */
  entryId: string | null;
  snippet: Snippet;
}

/** What could not be read of a file, or had to be guessed. */
export interface Damage {
  /** The numbers of the first few lines that were skipped. */
  lines: number[];
  lineCount: number;
  /** The last line is cut short, or is still being written. */
  tornEnd: boolean;
  /** Entries whose parent is missing or lies ahead, or whose id was taken. */
  links: number;
  /** Entries of a type or role that Pinyon does not know, as a newer Pi may write. */
  unknown: number;
  /** Pi would refuse the file, hang on it or lose history that the reader shows. */
  needsRepair: boolean;
}

/** What must be known of a file before an agent opens it. */
export interface Condition {
  title: string;
  cwd: string;
  folderExists: boolean;
  /** Pi rewrites such a file in place as it opens it. */
  isOldFormat: boolean;
  damage: Damage;
  leafId: string | null;
}

export const EXPORT_FORMATS = ['markdown', 'html', 'pdf', 'jsonl'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** A branch is named by its last entry; without one it is the branch that the file ends on. */
export const Extent = z.strictObject({ wholeTree: z.boolean(), leafId: z.string().optional() });
export type Extent = z.infer<typeof Extent>;

export interface Outline {
  /** Changes when the file was rewritten rather than appended to. */
  epoch: string;
  /** The position of the first of `entries`: the `from` that was asked for, or 0 in another epoch. */
  from: number;
  /** In file order. The last entry of all is the leaf. */
  entries: OutlineEntry[];
  title: string;
  cwd: string;
}

/** The bodies of the last few entries come with them, so a chat opens whole and a live message hands over unseen. */
export interface LastBodies {
  bodies: Map<string, Body | null>;
}

export interface ChatEnd extends LastBodies {
  entries: OutlineEntry[];
  /** As the list of chats has it. */
  title: string;
}

const file = z.string().min(1);

export const libraryService = defineService({
  name: 'library',
  calls: {
    list: call(z.strictObject({ limit: z.int().positive(), archived: z.boolean() })).returns<ChatList>(),
    /** `progress` is the share of chats that could be searched, or null once that is all of them. */
    search: call(z.strictObject({ query: z.string() })).returns<{
      hits: SearchHit[];
      progress: number | null;
    }>(),
    marks: call(z.strictObject({ file })).returns<Marks>(),
    mark: call(
      z.strictObject({
        file,
        pinned: z.boolean().optional(),
        archived: z.boolean().optional(),
        unread: z.boolean().optional(),
      }),
    ).returns<void>(),
    /** Keeps a chat out of the list and the search while its deletion can be undone. */
    hide: call(z.strictObject({ file, hidden: z.boolean() })).returns<void>(),
    /** Lists a file without waiting for the watcher; `cwd` is a folder whose settings may have placed it. */
    refresh: call(z.strictObject({ file, cwd: z.string().optional() })).returns<void>(),
    /** Archives a chat that goes on in a copy, and hands its pin to the copy. */
    supersede: call(z.strictObject({ file, by: file })).returns<void>(),
    /** Like `outline`, for a caller that only follows which entries there are. */
    entryIds: call(z.strictObject({ file, epoch: z.string().optional(), from: z.int() })).returns<
      { epoch: string; from: number; ids: string[] } | 'missing' | 'unreadable'
    >(),
    rescan: call(z.void()).returns<void>(),
    condition: call(z.strictObject({ file })).returns<Condition | 'missing' | 'unreadable'>(),
    /** How often a text occurs in each entry of a branch that has it, in order. */
    find: call(z.strictObject({ file, leafId: z.string().optional(), text: z.string().min(1) })).returns<
      { id: string; count: number }[]
    >(),
    /** Saves the chat as a new, sound session where Pi keeps those of `cwd`, and gives its file. */
    copy: call(
      z.strictObject({ file, cwd: z.string().min(1), name: z.string().optional() }),
    ).returns<string>(),
    /** Like `copy`, for a file from elsewhere. `lost` counts its unreadable lines; null if it is no chat. */
    import: call(z.strictObject({ file, cwd: z.string().min(1) })).returns<{
      file: string;
      lost: number;
    } | null>(),
    export: call(
      z.strictObject({
        file,
        target: file,
        format: z.enum(EXPORT_FORMATS).exclude(['pdf']),
        extent: Extent,
        locale: z.enum(['en', 'zh-CN']),
      }),
    ).returns<void>(),
    /** A message for the clipboard. */
    richText: call(z.strictObject({ markdown: z.string() })).returns<string>(),
    /** Adds to a temporary chat, which then answers to `file` in every call but exists only in memory. */
    addTemporary: call(
      z.strictObject({ file, records: z.array(z.record(z.string(), z.unknown())) }),
    ).returns<void>(),
    /** Drops all that is kept about a temporary or deleted chat. */
    forget: call(z.strictObject({ file })).returns<void>(),
    /** Answers once the index's file has no word of a deleted chat, which otherwise waits for a quiet moment. */
    purge: call(z.void()).returns<void>(),
    /** Always looks at the disk first, so it holds all that Pi has written by now. */
    outline: call(z.strictObject({ file, epoch: z.string().optional(), from: z.int().optional() })).returns<
      (Outline & LastBodies) | 'missing' | 'unreadable'
    >(),
    /** The last messages of a large file, to show while its outline is read. None where that would save no time. */
    chatEnd: call(z.strictObject({ file })).returns<ChatEnd>(),
    /** In the order of `ids`; null for an id that the file does not hold. */
    bodies: call(z.strictObject({ file, ids: z.array(z.string()) })).returns<(Body | null)[]>(),
    /** The bytes behind a picture part's address, which starts with `app://pinyon/picture/`. */
    picture: call(z.strictObject({ url: z.string() })).returns<{
      bytes: Uint8Array;
      mimeType: string;
    } | null>(),
    /** For each name, the chat that holds it and was written last, among those written since a time. */
    lastToMention: call(z.strictObject({ names: z.array(z.string()), since: z.number() })).returns<
      Record<string, string>
    >(),
    /** The user's messages from a time on, for telling after a crash which of them reached the disk. */
    questionsSince: call(z.strictObject({ file, time: z.number() })).returns<
      { time: number; text: string }[]
    >(),
  },
  events: {
    listChanged: event(),
    indexChanged: event<{ progress: number | null }>(),
    /** A session file has appeared, changed or gone. */
    fileChanged: event<{ file: string }>(),
  },
});

const { list, search, marks, condition, find, richText, outline, chatEnd, bodies } = libraryService.calls;

/** The page's share. What writes or forgets a chat is for main alone. */
export const pageLibraryService = defineService({
  ...libraryService,
  calls: { list, search, marks, condition, find, richText, outline, chatEnd, bodies },
});
