import type { SessionEntry } from '@earendil-works/pi-coding-agent';
import { IMPORTED } from '../../protocol/imported';
import { NO_SEARCH, WEB_INPUTS, type webService } from '../../protocol/web-service';
import type { AgentFeature } from '../host';
import { offering, stoppable, type OwnTool } from './own-tool';

function historyOf(branch: SessionEntry[]): { said: string[]; visited: string[] } {
  const messages = branch.flatMap((entry) =>
    entry.type === 'message' && !(IMPORTED in entry) ? [entry.message] : [],
  );
  return {
    said: messages.flatMap((message) => {
      if (message.role !== 'user') return [];
      const { content } = message;
      return typeof content === 'string'
        ? content
        : content.flatMap((part) => (part.type === 'text' ? part.text : []));
    }),
    visited: messages.flatMap((message) => {
      if (message.role !== 'toolResult' || message.toolName !== 'web_fetch') return [];
      const { visited } = (message.details ?? {}) as { visited?: unknown };
      return typeof visited === 'string' ? visited : [];
    }),
  };
}

/** Reading and searching the web. Main connects, asks the user where it must, and holds the search key. */
export const web: AgentFeature = (host) => {
  const main = host.side.use<typeof webService>('web');
  const annotations = { readOnlyHint: true, openWorldHint: true };
  const read: OwnTool = {
    name: 'web_fetch',
    label: 'Read web pages',
    description:
      'Read a web page or online PDF as text. Long ones come in parts. In your answer, link each source that you used.',
    input: WEB_INPUTS.web_fetch,
    annotations,
    async execute(_id, given, signal, _onUpdate, { sessionManager }) {
      const request = { ...WEB_INPUTS.web_fetch.parse(given), ...historyOf(sessionManager.getBranch()) };
      const { url, text } = await stoppable(main, signal, (id) => main.read({ id, ...request }));
      return { content: [{ type: 'text', text }], details: { visited: url } };
    },
  };
  const search: OwnTool = {
    name: 'web_search',
    label: 'Search the web',
    description:
      'Search the web for titles, addresses and excerpts. In your answer, link each source that you used.',
    input: WEB_INPUTS.web_search,
    annotations,
    async execute(_id, given, signal) {
      const { query } = WEB_INPUTS.web_search.parse(given);
      const text = await stoppable(main, signal, (id) => main.search({ id, query }));
      return { content: [{ type: 'text', text }], details: undefined };
    },
  };
  const offer = offering([read, search]);
  return {
    name: 'pinyon-web',
    hidden: true,
    factory(pi) {
      offer(pi);
      pi.on('before_agent_start', async ({ systemPromptOptions }) => {
        const isOwn = pi
          .getAllTools()
          .some(({ name, sourceInfo }) => name === search.name && sourceInfo.source === 'inline');
        if (
          isOwn &&
          pi.getActiveTools().includes(search.name) &&
          !(await main.canSearch().catch(() => false))
        )
          systemPromptOptions.sections.web_search = NO_SEARCH;
      });
    },
  };
};
