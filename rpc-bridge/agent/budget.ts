import { randomUUID } from 'node:crypto';
import type { budgetService } from '../protocol/budget-service';
import { heedingStop } from '../protocol/stopping';
import type { AgentFeature, Pi } from './host';
import { meterRequests } from './pi-internals/model-requests';
import { callParent, relayed } from './subagent-relay';

interface Purse {
  permit: (signal?: AbortSignal) => Promise<boolean>;
  spend: (dollars: number) => Promise<unknown>;
}

function meter(pi: Pi, purse: Purse): void {
  meterRequests(pi, async ({ runtime, model, signal }) => {
    // Anthropic bills a subscriber by the token for what other apps send.
    const isInPlan = runtime.isUsingSubscription(model.provider) && model.provider !== 'anthropic';
    const isPaid = model.cost.input + model.cost.output > 0 && !isInPlan;
    if (!isPaid) return undefined;
    if (!(await purse.permit(signal))) throw new Error('Stopped at the spending limit');
    return (dollars) => void (dollars > 0 && purse.spend(dollars).catch(() => {}));
  });
}

/** Holds every paid request at the spending limits: answers, summaries, cache warming and those of extensions. */
export const budget: AgentFeature = (host) => {
  const main = host.side.use<typeof budgetService>('budget');
  const purse: Purse = {
    async permit(signal) {
      signal?.throwIfAborted();
      const id = randomUUID();
      const withdraw = (): void => void main.withdraw({ id }).catch(() => {});
      return heedingStop(main.permit({ id }), signal, withdraw);
    },
    spend: (dollars) => main.spend({ dollars }),
  };
  relayed.set('/permit', (_, signal) => purse.permit(signal));
  relayed.set('/spend', (dollars) => purse.spend(Number(dollars)));

  let isMetered = false;
  return {
    name: 'pinyon-budget',
    factory(extension) {
      // Not sooner: a parked child has no chat to charge when it tries a key.
      if (!isMetered) meter(host.pi, purse);
      isMetered = true;
      // Warming is not worth a question.
      extension.on('cache_warming_decision', async () =>
        (await main.isAtLimit()) ? { action: 'stop' } : undefined,
      );
    },
  };
};

/** A subagent spends from the chat that started it. */
export function budgetSubagent(pi: Pi): void {
  meter(pi, {
    // With no line to its parent there is nobody to ask.
    permit: (signal) => callParent<boolean>('/permit', null, signal).catch(() => !signal?.aborted),
    spend: (dollars) => callParent('/spend', dollars),
  });
}
