import { t } from '../../locales/web';
import { SearchChoice, webSearchService, type SearchSetting } from '../../preload/contract/web-search';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import { NO_SEARCH, webService } from '../../rpc-bridge/protocol/web-service';
import type { Approvals } from '../approvals/approvals';
import type { Converter } from '../attachments/converter';
import type { Chat } from '../chats/chat';
import type { Chats } from '../chats/chats';
import { serveAgentJobs } from '../chats/agent-jobs';
import { dataPath } from '../shell/paths';
import { StoredFile } from '../storage/stored-file';
import type { WebReader } from './web-reader';

interface Parts {
  page: Peer;
  chats: Chats;
  converter: Converter;
  approvals: Approvals;
}

/** Reads and searches the web for every agent. The search key stays in this process. */
export function serveWeb({ page, chats, converter, approvals }: Parts): void {
  const choice = new StoredFile({
    path: dataPath('web-search.json'),
    version: 1,
    schema: SearchChoice,
    initial: { service: 'none' },
  });
  const setting = ({ data } = choice): SearchSetting => ({
    service: data.service,
    address: 'address' in data ? data.address : undefined,
  });
  const search = async (query: string, signal?: AbortSignal) => {
    const { data } = choice;
    if (data.service === 'none') throw new Error(NO_SEARCH);
    return (await import('./search')).search(data, query, signal);
  };
  page.serve(webSearchService, {
    setting: () => setting(),
    choose(chosen) {
      choice.set(chosen);
      choice.flush();
      return setting();
    },
    check: () => search('weather').then((answer) => ('failure' in answer ? answer.failure : null)),
  });

  const readers = new WeakMap<Chat, WebReader>();
  async function readerOf(chat: Chat): Promise<WebReader> {
    const { WebReader } = await import('./web-reader');
    const reader =
      readers.get(chat) ??
      new WebReader(converter, (question, signal) => approvals.ask(chat, question, signal));
    readers.set(chat, reader);
    return reader;
  }

  serveAgentJobs(chats, (side, jobs, chat) => {
    side.serve(webService, {
      read: ({ id, ...request }) =>
        jobs.run(id, async (signal) => (await readerOf(chat)).read(request, signal)),
      async search({ id, query }) {
        const answer = await jobs.run(id, (signal) => search(query, signal));
        if ('results' in answer) return answer.results;
        throw new Error(`${t(answer.failure)} The user can check this in Settings, under "Web search".`);
      },
      canSearch: () => choice.data.service !== 'none',
      cancel: ({ id }) => jobs.cancel(id),
    });
  });
}
