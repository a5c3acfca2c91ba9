import type { gateService } from '../protocol/gate';
import type { AgentFeature } from './host';

const SHELLS = new Set(['bash', 'powershell']);

/**
 * Pi has all calls of a batch judged before it runs any, but a command can make a link or move a key
 * file and so change what the next call reaches. A batch with a command therefore goes one by one.
 */
export const commandOrder: AgentFeature = (host) => {
  const main = host.side.use<typeof gateService>('gate');
  return {
    name: 'pinyon-command-order',
    hidden: true,
    factory(pi) {
      pi.on('message_end', async ({ message }) => {
        if (message.role !== 'assistant') return;
        const calls = message.content.filter((part) => part.type === 'toolCall');
        if (calls.length < 2) return;
        const isJudged =
          calls.some(({ name }) => SHELLS.has(name)) && !(await main.allowsAll().catch(() => false));
        for (const tool of host.runtime().session.agent.state.tools)
          if (SHELLS.has(tool.name)) tool.executionMode = isJudged ? 'sequential' : undefined;
      });
    },
  };
};
