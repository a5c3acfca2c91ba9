import { z } from 'zod';
import type { Outcome } from '../../rpc-bridge/protocol/abilities';
import {
  TrustChange,
  type ExtensionProblem,
  type FolderDecision,
} from '../../rpc-bridge/protocol/extensions';
import { call, defineService, event } from '../../rpc-bridge/protocol/service';
import { chatId } from './chats';

export interface WaitingQuestion {
  asker: string;
  title: string;
  /** How many more stand behind it. */
  behind: number;
}

export interface ExtensionNotice {
  id: string;
  tone: 'info' | 'warning' | 'error';
  text: string;
  time: number;
}

export interface Widget {
  key: string;
  lines: string[];
  placement: 'aboveEditor' | 'belowEditor';
}

/** All that a chat's extensions have put on screen. */
export interface ExtensionSurface {
  parked: WaitingQuestion | null;
  statuses: { key: string; text: string }[];
  widgets: Widget[];
  title: string | null;
  /** Oldest first. */
  notices: ExtensionNotice[];
  problems: (ExtensionProblem & { key: string })[];
  /** Text for the composer that the page has not placed yet. */
  offeredText: string | null;
}

export const dialogsService = defineService({
  name: 'dialogs',
  calls: {
    surfaces: call(z.void()).returns<Record<string, ExtensionSurface>>(),
    /** Brings a parked question back, or cancels it. */
    resume: call(z.strictObject({ chatId })).returns<void>(),
    cancel: call(z.strictObject({ chatId })).returns<void>(),
    dismissProblem: call(z.strictObject({ chatId, key: z.string() })).returns<void>(),
    clearOfferedText: call(z.strictObject({ chatId })).returns<void>(),
    /** A chat that is working reloads when it has finished. */
    reload: call(z.strictObject({ chatId })).returns<'done' | 'later'>(),
    switchExtension: call(
      z.strictObject({ cwd: z.string(), path: z.string(), on: z.boolean() }),
    ).returns<Outcome>(),
    folders: call(z.void()).returns<FolderDecision[]>(),
    setTrust: call(TrustChange).returns<void>(),
  },
  events: {
    changed: event<{ chatId: string; fields: Partial<ExtensionSurface> }>(),
    noticed: event<{ chatId: string; notice: ExtensionNotice }>(),
  },
});
