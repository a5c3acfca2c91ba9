import { z } from 'zod';
import {
  accountsService,
  KeyInput,
  ModelName,
  ServerInput,
  type Catalogue,
  type Connection,
  type KeyProvider,
} from '../../rpc-bridge/protocol/accounts-service';
import { ThinkingLevel } from '../../rpc-bridge/protocol/models';
import { call, defineService, event } from '../../rpc-bridge/protocol/service';
import { chatId } from './chats';

/** What the user chose last, which new chats start with unless there is a default model. */
export const LastChoice = z.object({ model: ModelName.nullable(), thinkingLevel: ThinkingLevel.nullable() });
export type LastChoice = z.infer<typeof LastChoice>;

/** Keys go in through these calls, and nothing brings one back. */
export const setupService = defineService({
  name: 'setup',
  calls: {
    /** Answers from the cache, without waiting for Pi. The catalogue is null until Pi has first been asked. */
    current: call(z.void()).returns<{ catalogue: Catalogue | null; lastChoice: LastChoice }>(),
    /** Looks at Pi's files again; `catalogueChanged` follows if they differ. */
    refresh: call(z.void()).returns<void>(),
    chooseModel: call(z.strictObject({ chatId, model: ModelName })).returns<void>(),
    chooseThinkingLevel: call(z.strictObject({ chatId, level: ThinkingLevel })).returns<void>(),
    keyProviders: call(z.void()).returns<KeyProvider[]>(),
    /** These two also turn the chat on screen to the new model, unless the key is for the model `inUse`. */
    connectKey: call(KeyInput.extend({ inUse: ModelName.optional() })).returns<Connection>(),
    connectServer: call(ServerInput).returns<Connection>(),
    localServers: accountsService.calls.localServers,
    accounts: accountsService.calls.accounts,
    removeAccount: accountsService.calls.removeAccount,
    setDefaultModel: accountsService.calls.setDefaultModel,
    setFavourite: accountsService.calls.setFavourite,
    describeModel: accountsService.calls.describeModel,
  },
  events: {
    catalogueChanged: event<Catalogue>(),
    lastChoiceChanged: event<LastChoice>(),
  },
});
