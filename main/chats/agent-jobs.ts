import type { Peer } from '../../rpc-bridge/protocol/peer';
import type { Chat } from './chat';
import type { Chats } from './chats';

/** The work that main does for one agent's tools, each piece of which can be stopped. */
class Jobs {
  #running = new Map<string, AbortController>();

  async run<Result>(id: string, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const job = new AbortController();
    this.#running.set(id, job);
    try {
      return await work(job.signal);
    } finally {
      this.#running.delete(id);
    }
  }

  cancel(id: string): void {
    this.#running.get(id)?.abort();
  }

  cancelAll(): void {
    for (const job of this.#running.values()) job.abort();
  }
}

/** Has `serve` answer each agent, with jobs that are stopped once the chat has lost that agent. */
export function serveAgentJobs(chats: Chats, serve: (side: Peer, jobs: Jobs, chat: Chat) => void): void {
  const jobsOf = new WeakMap<object, Jobs>();
  chats.use({
    onAgent(chat, agent) {
      const jobs = new Jobs();
      jobsOf.set(agent, jobs);
      serve(agent.side, jobs, chat);
    },
    onAgentGone: (_, agent) => jobsOf.get(agent)?.cancelAll(),
  });
}
