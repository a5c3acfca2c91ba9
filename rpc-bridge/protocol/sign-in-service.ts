import { z } from 'zod';
import type { Connection } from './accounts-service';
import { call, defineService, event } from './service';

export interface SignInProvider {
  id: string;
  name: string;
  /** A key or sign-in is saved for it, which signing in would replace. */
  saved: boolean;
}

export interface SignInQuestion {
  id: number;
  type: 'text' | 'secret' | 'select' | 'manual_code';
  message: string;
  placeholder?: string;
  options?: readonly { id: string; label: string; description?: string }[];
}

/** All that a sign-in shows at one moment, in the provider's words. */
export interface SignInStep {
  /** The page on which the user agrees, and the code to enter there if it asks for one. */
  page?: { url: string; code?: string };
  notes: { message: string; links: readonly { url: string; label?: string }[] }[];
  question?: SignInQuestion;
  /** The provider has several ways in, and its usual one was taken without asking. */
  hasOtherWays?: boolean;
}

/** Served by any agent to main, and by main to the page. One sign-in runs at a time. */
export const signInService = defineService({
  name: 'sign-in',
  calls: {
    providers: call(z.void()).returns<SignInProvider[]>(),
    /** Answers when the sign-in is over; null if it was cancelled. */
    signIn: call(z.strictObject({ provider: z.string(), askWay: z.boolean() })).returns<Connection | null>(),
    answer: call(z.strictObject({ id: z.number(), text: z.string() })).returns<void>(),
    cancel: call(z.void()).returns<void>(),
  },
  events: { step: event<SignInStep>() },
});
