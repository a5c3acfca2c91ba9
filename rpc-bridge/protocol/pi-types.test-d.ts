// These checks are made by the compiler: `tsc` fails when a new Pi no longer fits our schemas.
import type * as Pi from '@earendil-works/pi-coding-agent';
import { expectTypeOf, test } from 'vitest';
import type { Command, CommandData } from './commands';
import type { SessionEntry, SessionHeader } from './entries';
import type { PiEvent } from './events';
import type { ExtensionUiRequest, ExtensionUiResponse } from './extension-ui';
import type { Message } from './messages';
import type { Model, ThinkingLevel } from './models';

type PiMessage = Pi.SessionMessageEntry['message'];
type Writable<T> = { -readonly [Key in keyof T]: T[Key] extends readonly string[] ? string[] : T[Key] };
type DataOf<Type> =
  Extract<Pi.RpcResponse, { command: Type; success: true }> extends { data: infer Data } ? Data : undefined;
type Known<Tag> = Exclude<Tag, 'unknown'>;

/** Fields of ours that Pi's variant with the same tag lacks, as a renamed optional field would be. */
type Invented<Ours, Theirs, Tag extends keyof Ours & keyof Theirs> = Ours extends unknown
  ? Ours[Tag] extends 'unknown'
    ? never
    : Exclude<keyof Ours, keyof Extract<Theirs, Record<Tag, Ours[Tag]>>>
  : never;

test('we send exactly the commands that Pi takes', () => {
  expectTypeOf<Command>().toExtend<Pi.RpcCommand>();
  expectTypeOf<Pi.RpcCommand>().toExtend<Command>();
  expectTypeOf<Invented<Command, Pi.RpcCommand, 'type'>>().toBeNever();
  expectTypeOf<ExtensionUiResponse>().toEqualTypeOf<Pi.RpcExtensionUIResponse>();
});

test('every response fits', () => {
  expectTypeOf<{ [Type in Command['type']]: DataOf<Type> }>().toExtend<CommandData>();
  expectTypeOf<DataOf<'set_model'>>().toExtend<Model>();
  expectTypeOf<Pi.RpcSessionState['thinkingLevel']>().toEqualTypeOf<ThinkingLevel>();
});

test('every message and entry fits', () => {
  expectTypeOf<PiMessage>().toExtend<Message>();
  expectTypeOf<Known<Message['role']>>().toEqualTypeOf<PiMessage['role']>();
  expectTypeOf<Invented<Message, PiMessage, 'role'>>().toBeNever();
  expectTypeOf<Pi.SessionHeader>().toExtend<SessionHeader>();
  expectTypeOf<Pi.SessionEntry>().toExtend<SessionEntry>();
  expectTypeOf<Known<SessionEntry['type']>>().toEqualTypeOf<Pi.SessionEntry['type']>();
  expectTypeOf<Invented<SessionEntry, Pi.SessionEntry, 'type'>>().toBeNever();
});

test('every event and extension request fits', () => {
  type SessionEvent = Exclude<PiEvent, { type: 'extension_error' | 'extension_ui_request' }>;
  expectTypeOf<Writable<Pi.JsonAgentSessionEvent>>().toExtend<SessionEvent>();
  expectTypeOf<Known<SessionEvent['type']>>().toEqualTypeOf<Pi.JsonAgentSessionEvent['type']>();
  expectTypeOf<Invented<SessionEvent, Pi.JsonAgentSessionEvent, 'type'>>().toBeNever();
  expectTypeOf<Pi.ExtensionError & { type: 'extension_error' }>().toExtend<PiEvent>();
  expectTypeOf<Pi.RpcExtensionUIRequest>().toExtend<ExtensionUiRequest>();
  expectTypeOf<Invented<ExtensionUiRequest, Pi.RpcExtensionUIRequest, 'method'>>().toBeNever();
});
