import { z } from 'zod';
import { ThinkingLevel } from './models';
import { call, defineService } from './service';

export const ModelName = z.object({ provider: z.string(), id: z.string() });
export type ModelName = z.infer<typeof ModelName>;

/** A model that can be used now, without its address or headers. */
export const ListedModel = ModelName.extend({
  name: z.string(),
  providerName: z.string(),
  /** Its provider is used through a sign-in, not a key. */
  signedIn: z.boolean(),
  favourite: z.boolean(),
  readsImages: z.boolean(),
  contextWindow: z.number(),
  thinkingLevels: z.array(ThinkingLevel),
  /** What Pi's settings ask for; the model may lack it. */
  usualThinkingLevel: ThinkingLevel,
});
export type ListedModel = z.infer<typeof ListedModel>;

/** Pi cannot read `models.json`. The parser's own words stay out, since they quote the file and its keys. */
export const FileFault = z.object({ file: z.string(), line: z.number().nullable() });
export type FileFault = z.infer<typeof FileFault>;

export const Catalogue = z.object({
  models: z.array(ListedModel),
  /** What Pi itself would start a chat with. */
  usualModel: ModelName.nullable(),
  /** The default in Pi's settings, if one is set and can be used. */
  defaultModel: ModelName.nullable(),
  fault: FileFault.nullable(),
});
export type Catalogue = z.infer<typeof Catalogue>;

export interface KeyProvider {
  id: string;
  name: string;
  /** What it asks besides the key, such as an account number, in Pi's words. */
  questions: string[];
  /** A key or sign-in is saved for it, which a new key would replace. */
  saved: boolean;
  /** Only for Azure and Bedrock, where an account has just some of them. */
  models?: { id: string; name: string }[];
}

export interface Account {
  id: string;
  name: string;
  /** `outside` has its key from a variable or a file, which Pinyon cannot remove. */
  kind: 'sign-in' | 'key' | 'server' | 'outside';
}

export interface LocalServer {
  name: string;
  address: string;
  models: string[];
}

export const ModelFacts = z.strictObject({
  model: ModelName,
  readsImages: z.boolean().optional(),
  contextWindow: z.int().positive().optional(),
});
export type ModelFacts = z.infer<typeof ModelFacts>;

export type Refusal =
  | 'not-a-key'
  | 'wrong-key'
  | 'key-needed'
  | 'provider-unreachable'
  | 'provider-failed'
  | 'not-an-endpoint'
  | 'not-a-region'
  | 'key-or-profile'
  | 'cloud-refused'
  | 'not-an-address'
  | 'server-unreachable'
  | 'not-compatible'
  | 'no-models'
  | 'sign-in-denied'
  | 'sign-in-expired'
  | 'sign-in-busy'
  | 'sign-in-failed'
  | 'account-empty'
  | 'not-saved';

export type Connection =
  | { outcome: 'connected'; model: ModelName }
  | { outcome: 'unreadable-file'; fault: FileFault }
  | { outcome: Refusal; details?: string };

/** What Azure and Bedrock need besides a key, and Pi does not ask for. */
const Cloud = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('azure'),
    model: z.string(),
    endpoint: z.string(),
    deployment: z.string(),
  }),
  z.strictObject({
    kind: z.literal('amazon-bedrock'),
    model: z.string(),
    region: z.string(),
    profile: z.string(),
  }),
]);
export type Cloud = z.infer<typeof Cloud>;

export const KeyInput = z.strictObject({
  provider: z.string(),
  key: z.string(),
  answers: z.array(z.string()),
  cloud: Cloud.optional(),
});
export type KeyInput = z.infer<typeof KeyInput>;

export const ServerInput = z.strictObject({
  address: z.string(),
  key: z.string(),
  /** The program's name, where it is known. */
  name: z.string().optional(),
  /** The one to chat with, if not the first. */
  model: z.string().optional(),
});
export type ServerInput = z.infer<typeof ServerInput>;

/** Pi's providers, keys and models. All but `extensionModels` work in a parked child. No answer holds a key. */
export const accountsService = defineService({
  name: 'accounts',
  calls: {
    catalogue: call(z.void()).returns<Catalogue>(),
    /** The models that this agent has from extensions, which a parked child has not run. */
    extensionModels: call(z.void()).returns<ListedModel[]>(),
    keyProviders: call(z.void()).returns<KeyProvider[]>(),
    connectKey: call(KeyInput).returns<Connection>(),
    connectServer: call(ServerInput).returns<Connection>(),
    localServers: call(z.void()).returns<LocalServer[]>(),
    accounts: call(z.void()).returns<Account[]>(),
    removeAccount: call(z.strictObject({ provider: z.string() })).returns<FileFault | null>(),
    setDefaultModel: call(ModelName.nullable()).returns<FileFault | null>(),
    setFavourite: call(z.strictObject({ model: ModelName, on: z.boolean() })).returns<FileFault | null>(),
    describeModel: call(ModelFacts).returns<FileFault | null>(),
  },
  events: {},
});
