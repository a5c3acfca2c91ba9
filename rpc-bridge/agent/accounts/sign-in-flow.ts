import type { ModelRuntime } from '@earendil-works/pi-coding-agent';
import type { SignInStep } from '../../protocol/sign-in-service';
import { unlessStopped } from '../../protocol/stopping';

type Interaction = Parameters<ModelRuntime['login']>[2];
type Prompt = Parameters<Interaction['prompt']>[0];
type News = Parameters<Interaction['notify']>[0];

let questionCount = 0;

/** Takes what one of Pi's sign-ins says and asks, and keeps it as the step to show. */
export class SignInFlow {
  readonly #stop = new AbortController();
  readonly #askWay: boolean;
  readonly #show: (step: SignInStep) => void;
  #step: SignInStep = { notes: [] };
  #reply: ((text: string) => void) | undefined;
  readonly interaction = {
    signal: this.#stop.signal,
    prompt: (prompt: Prompt) => this.#ask(prompt),
    notify: (news: News) => this.#tell(news),
  };

  constructor(askWay: boolean, show: (step: SignInStep) => void) {
    this.#askWay = askWay;
    this.#show = show;
  }

  answer(id: number, text: string): void {
    if (this.#step.question?.id === id) this.#reply?.(text.trim());
  }

  cancel(): void {
    this.#stop.abort();
  }

  #change(change: Partial<SignInStep>): void {
    this.#step = { ...this.#step, ...change };
    if (!this.#stop.signal.aborted) this.#show(this.#step);
  }

  // Progress messages are left out: they speak of callbacks and tokens.
  #tell(news: News): void {
    if (news.type === 'auth_url') this.#change({ page: { url: news.url } });
    if (news.type === 'device_code')
      this.#change({ page: { url: news.verificationUri, code: news.userCode } });
    if (news.type === 'info')
      this.#change({ notes: [...this.#step.notes, { message: news.message, links: news.links ?? [] }] });
  }

  async #ask({ signal: own, ...prompt }: Prompt): Promise<string> {
    if (prompt.type === 'select' && prompt.default && !this.#askWay) {
      this.#change({ hasOtherWays: prompt.options.length > 1 });
      return prompt.default;
    }
    // A pasted code is no longer wanted once the browser has come back.
    const signal = AbortSignal.any([this.#stop.signal, ...(own ? [own] : [])]);
    signal.throwIfAborted();
    const { promise, resolve } = Promise.withResolvers<string>();
    const id = ++questionCount;
    this.#reply = resolve;
    this.#change({ question: { ...prompt, id } });
    try {
      return await unlessStopped(promise, signal);
    } finally {
      if (this.#step.question?.id === id) this.#change({ question: undefined });
    }
  }
}
