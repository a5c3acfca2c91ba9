/** Holds a reply at one point until the test lets it go on. */
export class Gate {
  release!: () => void;
  arrive!: () => void;
  readonly released = new Promise<void>((resolve) => (this.release = resolve));
  /** Resolves when everything before the gate has been sent. */
  readonly reached = new Promise<void>((resolve) => (this.arrive = resolve));
}

/** Sends text in pieces of `chunk` characters, `delay` milliseconds apart. */
type Pace = { chunk?: number; delay?: number };

export type Step =
  | string
  | Gate
  | ({ text: string } & Pace)
  | ({ thinking: string } & Pace)
  | ({ tool: string; args: object; id?: string } & Pace)
  | { usage: { input: number; output: number; cached?: number } }
  | { finish: 'stop' | 'length' | 'content_filter' }
  /** `socket` drops the connection; `stream` ends it cleanly, but with no finish reason. */
  | { cut: 'socket' | 'stream' }
  /** An HTTP failure. Only a gate may come before it. */
  | { status: number; body?: string | object };

/** One answer of the model: a step, or steps in order. A generator can make them as it goes. */
export type Reply = Step | Iterable<Step> | AsyncIterable<Step>;

const failure = (status: number, code: string, message: string) => ({
  status,
  body: { error: { message, type: code, code } },
});

/** Provider failures, in the words that Pi recognises. It retries `rateLimit` and `server`. */
export const failures = {
  wrongKey: failure(401, 'invalid_api_key', 'Incorrect API key provided.'),
  quota: failure(429, 'insufficient_quota', 'You exceeded your current quota.'),
  rateLimit: failure(429, 'rate_limit_exceeded', 'Rate limit reached for requests.'),
  server: failure(500, 'server_error', 'The server had an error while processing your request.'),
  overflow: failure(400, 'context_length_exceeded', "This model's maximum context length is 128000 tokens."),
};
