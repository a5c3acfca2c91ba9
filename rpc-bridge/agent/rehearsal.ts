import type { ModelRuntime } from '@earendil-works/pi-coding-agent';
import type { AgentFeature, PiModel } from './host';
import { realModelOf } from './pi-internals/models';

type Transcript = Parameters<NonNullable<ReturnType<ModelRuntime['getProvider']>>['streamSimple']>[1];

/** After main has had its answers about the session that has just started. */
const DELAY_MS = 100;
/** Pi's clients for these use no other way out than the `fetch` that they are given. */
export const APIS = [
  'openai-completions',
  'openai-responses',
  'openai-codex-responses',
  'anthropic-messages',
];

export async function rehearse(runtime: ModelRuntime, model: PiModel): Promise<void> {
  await runtime
    .getProvider(model.provider)
    ?.streamSimple(
      { ...model, baseUrl: 'https://rehearsal.invalid' },
      { messages: [{ role: 'user', content: 'Hello', timestamp: 0 }] } as Transcript,
      { apiKey: 'none', transport: 'sse', maxRetries: 0, fetch: () => fetch('data:text/event-stream,') },
    )
    .result();
}

/**
 * Pi loads and compiles a provider's client at the first request. A made-up request, which never leaves
 * this process and uses no key, has that done while the user is still typing.
 */
export const rehearsal: AgentFeature = (host) => {
  const due = new Set(APIS);
  function soon(): void {
    setTimeout(() => {
      const { session, services } = host.runtime();
      const { modelRuntime } = services;
      const model = realModelOf(session);
      if (!model || session.isStreaming) return;
      // An extension's provider is code that we do not know.
      if (modelRuntime.getRegisteredProviderIds().includes(model.provider)) return;
      if (due.delete(model.api)) rehearse(modelRuntime, model).catch(() => {});
    }, DELAY_MS).unref();
  }
  return {
    name: 'pinyon-rehearsal',
    hidden: true,
    factory(pi) {
      pi.on('session_start', soon);
      pi.on('model_select', soon);
    },
  };
};
