import type { ModelRuntime } from '@earendil-works/pi-coding-agent';
import type { Pi, PiModel } from '../host';

interface ModelRequest {
  runtime: ModelRuntime;
  model: PiModel;
  signal: AbortSignal | undefined;
}

interface RequestStep {
  prepareRequest?: (
    this: ModelRuntime,
    model: PiModel,
    options?: { signal?: AbortSignal },
  ) => Promise<{ provider: object }>;
}

type Priced = Promise<{ usage?: { cost?: { total?: number } } }>;
const SENDERS = new Set<PropertyKey>(['stream', 'streamSimple', 'generateImages', 'classify']);

/**
 * Has `admit` pass every request to a model in this process, which no event of Pi's covers. If it
 * answers with a listener, that is told what the request cost.
 */
export function meterRequests(
  pi: Pi,
  admit: (request: ModelRequest) => Promise<((dollars: number) => void) | undefined>,
): void {
  const prototype = pi.ModelRuntime.prototype as unknown as RequestStep;
  const { prepareRequest: prepare } = prototype;
  if (!prepare) throw new Error('This version of Pi cannot keep to a spending limit');
  prototype.prepareRequest = async function (model, options) {
    const charge = await admit({ runtime: this, model, signal: options?.signal });
    const prepared = await prepare.call(this, model, options);
    if (!charge) return prepared;
    const provider = new Proxy(prepared.provider, {
      get(target, name) {
        const member: unknown = Reflect.get(target, name);
        if (!SENDERS.has(name) || typeof member !== 'function') return member;
        return (...args: unknown[]) => {
          const sent = member.apply(target, args) as Priced | { result: () => Priced };
          ('result' in sent ? sent.result() : sent)
            .then(({ usage }) => charge(usage?.cost?.total ?? 0))
            .catch(() => {});
          return sent;
        };
      },
    });
    return { ...prepared, provider };
  };
}
