import type * as PiModule from '@earendil-works/pi-coding-agent';
import type { Peer } from '../protocol/peer';

/** Pi is loaded at run time from its own bundle. Import only types from its package, and use this. */
export type Pi = typeof PiModule;

export type PiModel = ReturnType<PiModule.ModelRuntime['getModels']>[number];

export type ExtensionBindings = Parameters<PiModule.AgentSession['bindExtensions']>[0];

export interface AgentHost {
  pi: Pi;
  /** The side channel to main. It works while the child is parked. */
  side: Peer;
  /** Throws until Pi has started. Its `session` and `services` change, so do not keep those. */
  runtime(): PiModule.AgentSessionRuntime;
  /** Runs before each session's extensions get their bindings, which the listener may change. */
  onBind(listener: (bindings: ExtensionBindings) => void): void;
  /** Runs once another session has taken the place of the current one and its extensions are bound. */
  onReplaced(listener: () => void): void;
}

/**
 * Runs once, while the child is parked, and may serve a service on the side channel. The factory of
 * the extension that it returns runs again at every reload and for every new session.
 */
export type AgentFeature = (host: AgentHost) => PiModule.InlineExtension | void;
