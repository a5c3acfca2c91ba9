import type { outboxService } from '../protocol/queue-service';
import type { AgentFeature } from './host';

/**
 * After a crash main finds a message in the file by its timestamp, so Pi writes none until main has that.
 * One that opens a run as it was typed can be found by its words, and the first answer does not wait for it.
 */
export const receipts: AgentFeature = (host) => {
  const main = host.side.use<typeof outboxService>('outbox');
  /** An earlier extension may have changed the text before ours sees it. */
  const hearsInputAlone = (): boolean => {
    const { extensions } = host.runtime().session.resourceLoader.getExtensions();
    return extensions.filter(({ handlers }) => handlers.has('input')).length === 1;
  };
  return {
    name: 'pinyon-receipts',
    hidden: true,
    factory(pi) {
      let opening: string | undefined;
      pi.on('input', ({ text, streamingBehavior }) => {
        opening = !streamingBehavior && hearsInputAlone() ? text : undefined;
      });
      pi.on('message_end', async ({ message }) => {
        if (message.role !== 'user') return;
        const [first] = message.content;
        const isAsTyped = typeof first === 'object' && first.type === 'text' && first.text === opening;
        opening = undefined;
        if (!isAsTyped) await main.caughtUp().catch(() => {});
      });
    },
  };
};
