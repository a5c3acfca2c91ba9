import { z } from 'zod';
import type { FileFault } from './accounts-service';
import { call, defineService, event } from './service';
import { PRESETS, type ToolChoice, type ToolTraits } from './tool-choice';

export const PresetSchema = z.enum(PRESETS);
const SwitchedSchema = z.record(z.string(), z.boolean());
export const ToolChoiceSchema = z.strictObject({ preset: PresetSchema, switched: SwitchedSchema });

/** Why a change was not made. */
export type Refusal =
  | { kind: 'unreadable-file'; fault: FileFault }
  | {
      kind:
        | 'name-taken'
        | 'changed-meanwhile'
        | 'no-such-package'
        | 'no-git'
        | 'private-repository'
        | 'server-changed'
        | 'no-network'
        | 'install-failed'
        | 'sign-in-failed';
      details?: string;
    };
export type Outcome = Refusal | null;

export interface ListedTool extends ToolTraits {
  label: string;
  description: string;
  /** The extension or server that it comes from; null for Pi's and Pinyon's own. */
  source: string | null;
  /** In this chat, now. */
  on: boolean;
  /** When nobody has chosen. */
  usual: boolean;
}

export interface Briefing {
  systemPrompt: string;
  /** False until a message has been sent with this set-up: extensions add their parts only then. */
  asSent: boolean;
  tools: { name: string; description: string }[];
}

export const toolsService = defineService({
  name: 'tools',
  calls: {
    /** Without `switched`, the chat follows the switches in Pi's settings. */
    apply: call(ToolChoiceSchema.partial({ switched: true })).returns<void>(),
    list: call(z.void()).returns<{ tools: ListedTool[]; choice: ToolChoice }>(),
    briefing: call(z.void()).returns<Briefing>(),
    defaults: call(z.void()).returns<{ switched: ToolChoice['switched']; fault: FileFault | null }>(),
    saveDefaults: call(SwitchedSchema).returns<Outcome>(),
  },
  events: { serversNeedAttention: event() },
});

/** Personal, or of the chat's folder. */
export const Scope = z.enum(['user', 'project']);
export type Scope = z.infer<typeof Scope>;

const InFolder = z.strictObject({ cwd: z.string() });

export const ServerRef = z.strictObject({ name: z.string(), scope: Scope });
export const ServerConfig = z.record(z.string(), z.unknown());
export type ServerConfig = z.infer<typeof ServerConfig>;

const NamedServer = z.strictObject({ name: z.string(), config: ServerConfig });
export type NamedServer = z.infer<typeof NamedServer>;

export interface ListedServer {
  name: string;
  scope: Scope;
  /** Its program or host, without what may be a key. */
  summary: string;
  remote: boolean;
  on: boolean;
  signedIn: boolean;
}

export interface ServerStatus {
  name: string;
  state: 'connected' | 'needs-sign-in' | 'failed';
  tools: string[];
  error?: string;
}

export const PackageRef = z.strictObject({ source: z.string(), scope: Scope });

export interface ListedPackage {
  source: string;
  scope: Scope;
  name: string;
  version: string;
  description: string;
  /** Its source, with a folder written out in full. */
  place: string;
  installed: boolean;
  /** A folder is used where it lies, and an exact version stays. */
  updatable: boolean;
  on: boolean;
}

const ResourceKind = z.enum(['skills', 'prompts', 'extensions']);
export type ResourceKind = z.infer<typeof ResourceKind>;
export const ResourceRef = z.strictObject({ kind: ResourceKind, path: z.string() });

export interface ListedResource {
  kind: ResourceKind;
  path: string;
  name: string;
  description: string;
  scope: Scope;
  /** The package that brings it. */
  from: string | null;
  on: boolean;
  /** Its whole package is switched off. */
  locked: boolean;
  /** What Pi finds wrong with it. */
  problem?: string;
}

export interface Listed<Item> {
  items: Item[];
  fault: FileFault | null;
}

export const WritingRef = z.union([
  z.strictObject({ kind: z.literal('instructions'), scope: Scope }),
  z.strictObject({ kind: z.enum(['skills', 'prompts']), path: z.string() }),
]);
export type WritingRef = z.infer<typeof WritingRef>;

const Words = z.strictObject({ description: z.string(), text: z.string() });

export interface Writing extends z.infer<typeof Words> {
  path: string;
  /** Of the file as it was read. */
  digest: string;
  fault: FileFault | null;
}

export const WritingChange = Words.extend({ target: WritingRef, digest: z.string() });
export const NewWriting = Words.extend({
  kind: z.enum(['skills', 'prompts']),
  name: z.string().regex(/^[\p{L}\p{N}]+(-[\p{L}\p{N}]+)*$/u),
});

/** Pi's files, read and changed with no chat running. */
export const abilityFilesService = defineService({
  name: 'ability-files',
  calls: {
    servers: call(InFolder).returns<Listed<ListedServer>>(),
    /** With its keys, so never for the page. */
    server: call(InFolder.extend({ name: z.string() })).returns<ServerConfig>(),
    addServers: call(z.array(NamedServer)).returns<Outcome>(),
    switchServer: call(InFolder.extend({ ...ServerRef.shape, on: z.boolean() })).returns<Outcome>(),
    packages: call(InFolder).returns<Listed<ListedPackage>>(),
    switchPackage: call(InFolder.extend({ ...PackageRef.shape, on: z.boolean() })).returns<Outcome>(),
    resources: call(InFolder).returns<Listed<ListedResource>>(),
    switchResource: call(InFolder.extend({ ...ResourceRef.shape, on: z.boolean() })).returns<Outcome>(),
    read: call(InFolder.extend({ target: WritingRef })).returns<Writing>(),
    write: call(InFolder.extend(WritingChange.shape)).returns<Outcome>(),
    create: call(NewWriting).returns<Outcome>(),
  },
  events: {},
});

export type JobProgress = { downloads: number } | { signInUrl: string };

/** Work that starts other programs. Each job has a child to itself, and ending that child cancels it. */
export const abilityJobsService = defineService({
  name: 'ability-jobs',
  calls: {
    checkServers: call(InFolder).returns<ServerStatus[]>(),
    signIn: call(InFolder.extend({ name: z.string() })).returns<Outcome>(),
    signOut: call(InFolder.extend({ name: z.string() })).returns<Outcome>(),
    replaceServer: call(
      InFolder.extend({ name: z.string(), before: ServerConfig, after: NamedServer }),
    ).returns<Outcome>(),
    removeServer: call(InFolder.extend(ServerRef.shape)).returns<Outcome>(),
    install: call(InFolder.extend({ source: z.string() })).returns<Outcome>(),
    update: call(InFolder.extend(PackageRef.shape)).returns<Outcome>(),
    removePackage: call(InFolder.extend(PackageRef.shape)).returns<Outcome>(),
  },
  events: { progress: event<JobProgress>() },
});
