import { z } from 'zod';
import { call, defineService, event } from './service';

export interface ExtensionRef {
  /** Its entry file, or `builtin:NAME`. */
  path: string;
  name: string;
}

export interface ExtensionProblem {
  kind: 'load-failed' | 'failed' | 'terminal-only' | 'diagnostic';
  /** Null when the fault cannot be traced to one. */
  extension: ExtensionRef | null;
  details: string;
}

const FolderResource = z.strictObject({
  kind: z.enum([
    'extensions',
    'packages',
    'servers',
    'settings',
    'instructions',
    'skills',
    'prompts',
    'themes',
  ]),
  names: z.array(z.string()),
});
export type FolderResource = z.infer<typeof FolderResource>;

/** What an agent tells of its extensions beyond RPC. */
export const extensionsService = defineService({
  name: 'extensions',
  calls: {
    /** Ties a request from stdout to the call that made it, which RPC does not name. */
    traceDialog: call(z.strictObject({ id: z.string(), method: z.string(), title: z.string() })).returns<{
      asker: ExtensionRef | null;
      ended: boolean;
    }>(),
    /** Finds the extension behind the `extensionPath` of an `extension_error`. */
    identify: call(z.strictObject({ path: z.string() })).returns<ExtensionRef | null>(),
    reload: call(z.void()).returns<void>(),
  },
  events: {
    /** Answered, timed out or withdrawn by its extension. */
    dialogEnded: event<{ id: string }>(),
    /** Some of the user's own are about to run, and may ask something. */
    loading: event(),
    problem: event<ExtensionProblem>(),
  },
});

/** What an agent asks the app while it loads. */
export const loadingService = defineService({
  name: 'loading',
  calls: {
    /** Null when the question was closed without an answer. */
    askTrust: call(z.strictObject({ folder: z.string(), resources: z.array(FolderResource) })).returns<
      boolean | null
    >(),
  },
  events: {},
});

const FolderDecision = z.strictObject({ folder: z.string(), trusted: z.boolean() });
export type FolderDecision = z.infer<typeof FolderDecision>;

/** Null forgets the answer, so that the folder asks again. */
export const TrustChange = FolderDecision.extend({ trusted: z.boolean().nullable() });

/** Pi's own trust store. A parked agent serves it too. */
export const trustService = defineService({
  name: 'trust',
  calls: {
    list: call(z.void()).returns<FolderDecision[]>(),
    set: call(TrustChange).returns<void>(),
  },
  events: {},
});
