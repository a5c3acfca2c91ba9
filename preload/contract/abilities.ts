import { z } from 'zod';
import {
  NewWriting,
  PackageRef,
  PresetSchema,
  ResourceRef,
  ServerConfig,
  ServerRef,
  WritingChange,
  WritingRef,
  type Briefing,
  type JobProgress,
  type Listed,
  type ListedPackage,
  type ListedResource,
  type ListedServer,
  type ListedTool,
  type Outcome,
  type ServerStatus,
  type Writing,
} from '../../rpc-bridge/protocol/abilities';
import { call, defineService, event } from '../../rpc-bridge/protocol/service';
import type { Preset } from '../../rpc-bridge/protocol/tool-choice';

/** A server as its form shows it. */
const ServerDraft = z.strictObject({
  name: z.string(),
  /** A command line or a web address. */
  start: z.string(),
  /** One `NAME=value` a line: variables for a command, headers for an address. */
  values: z.string(),
  /** What a snippet held besides, such as a time limit. */
  more: ServerConfig,
});
export type ServerDraft = z.infer<typeof ServerDraft>;

export interface DraftFault {
  kind: 'bad-name' | 'no-start' | 'bad-value' | 'placeholder' | 'old-transport';
  details: string;
}

const Job = z.union([
  z.strictObject({ kind: z.literal('install'), typed: z.string() }),
  PackageRef.extend({ kind: z.enum(['update', 'removePackage']) }),
  ServerRef.extend({ kind: z.enum(['signIn', 'signOut', 'removeServer']) }),
]);
export type Job = z.infer<typeof Job>;

const ToolScope = z.strictObject({ chatId: z.string(), byDefault: z.boolean() });
export type ToolScope = z.infer<typeof ToolScope>;

export interface ToolSettings extends Listed<ListedTool> {
  preset: Preset;
  /** Whether the chat has a choice of its own. */
  own: boolean;
}

const On = { on: z.boolean() };

/** Whatever depends on a folder takes that of the chat on screen. */
export const abilitiesService = defineService({
  name: 'abilities',
  calls: {
    preset: call(z.strictObject({ chatId: z.string() })).returns<Preset>(),
    tools: call(ToolScope).returns<ToolSettings>(),
    /** Null has the chat follow the default again. */
    choosePreset: call(ToolScope.extend({ preset: PresetSchema.nullable() })).returns<Outcome>(),
    switchTool: call(ToolScope.extend({ name: z.string(), ...On })).returns<Outcome>(),
    briefing: call(z.strictObject({ chatId: z.string() })).returns<Briefing>(),

    servers: call(z.void()).returns<Listed<ListedServer>>(),
    /** Null when a later check has taken its place. */
    checkServers: call(z.void()).returns<ServerStatus[] | null>(),
    readSnippet: call(z.strictObject({ text: z.string() })).returns<ServerDraft[]>(),
    addServers: call(z.array(ServerDraft)).returns<Outcome | DraftFault>(),
    /** A saved server's form, with marks in place of its keys. */
    editServer: call(z.strictObject({ name: z.string() })).returns<ServerDraft>(),
    /** Saves the form that `editServer` gave last. */
    saveServer: call(ServerDraft).returns<Outcome | DraftFault | 'cancelled'>(),
    switchServer: call(ServerRef.extend(On)).returns<Outcome>(),

    packages: call(z.void()).returns<Listed<ListedPackage>>(),
    switchPackage: call(PackageRef.extend(On)).returns<Outcome>(),

    /** One at a time. */
    run: call(Job).returns<Outcome | 'cancelled'>(),
    cancel: call(z.void()).returns<void>(),

    resources: call(z.void()).returns<Listed<ListedResource>>(),
    switchResource: call(ResourceRef.extend(On)).returns<Outcome>(),
    trash: call(z.strictObject({ kind: z.enum(['skills', 'prompts']), path: z.string() })).returns<Outcome>(),
    read: call(WritingRef).returns<Writing>(),
    write: call(WritingChange).returns<Outcome>(),
    create: call(NewWriting).returns<Outcome>(),
  },
  events: {
    toolsChanged: event(),
    serversNeedAttention: event(),
    progress: event<JobProgress>(),
  },
});
