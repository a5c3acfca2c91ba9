import { z } from 'zod';
import {
  anchors,
  Consent,
  hash,
  Route,
  StepHead,
  Wish,
  type ChangeList,
  type Gap,
  type Plan,
  type RestoreOutcome,
  type Step,
} from '../../preload/contract/changes';
import type { Bytes } from '../../preload/contract/converter';
import { call, defineService } from '../../rpc-bridge/protocol/service';

/** Holds a note for each record or restore that is under way. */
export const UNFINISHED = 'unfinished';

const paths = z.array(z.string());
const folder = z.string();

/** What a call may change. All paths are real ones, with no link on the way. */
const Reach = z.strictObject({
  /** The call says that it changes these. */
  named: paths,
  /** Files handed to a program, which may change them. */
  handed: paths,
  /** It may also change anything else in the chat's folder. */
  wide: z.boolean(),
});
export type Reach = z.infer<typeof Reach>;

const Opening = z.strictObject({
  chatId: z.string(),
  callId: z.string(),
  head: StepHead,
  reach: Reach,
  /** Pi's own files, which change by themselves. */
  ignored: paths,
});
export type Opening = z.infer<typeof Opening>;

/** Served to main by the process that walks, hashes and restores. */
export const storeService = defineService({
  name: 'store',
  calls: {
    begin: call(Opening).returns<void>(),
    /** Answers whether a step was saved. */
    end: call(z.strictObject({ chatId: z.string(), callId: z.string() })).returns<boolean>(),
    /** The user may have been at work while this chat's tools ran. */
    doubt: call(z.strictObject({ chatId: z.string() })).returns<void>(),
    /** What could not be copied at or under these paths. It copies nothing. */
    survey: call(z.strictObject({ paths })).returns<{ path: string; gap: Gap }[]>(),
    steps: call(z.strictObject({ anchors })).returns<Step[]>(),
    names: call(z.strictObject({ anchors })).returns<Record<string, string[]>>(),
    list: call(z.strictObject({ folder, route: Route })).returns<ChangeList>(),
    bytes: call(z.strictObject({ hash, most: z.number() })).returns<Bytes | null>(),
    plan: call(z.strictObject({ folder, wish: Wish })).returns<Plan>(),
    restore: call(z.strictObject({ head: StepHead, wish: Wish, consent: Consent })).returns<RestoreOutcome>(),
    /** Notes that the chat took this route and its files did not. */
    leave: call(z.strictObject({ head: StepHead, route: Route })).returns<void>(),
    /** `chats` are the session files that may have inherited records; `open` need not exist on disk. */
    tidy: call(z.strictObject({ chats: paths, open: paths })).returns<void>(),
    /** Drops the records of a temporary chat, which can have no fork. */
    forget: call(z.strictObject({ chat: z.string() })).returns<void>(),
    bytesUsed: call(z.void()).returns<number>(),
  },
  events: {},
});
