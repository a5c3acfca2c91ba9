import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { failures, type Reply } from './replies';
import { sendJson, streamReply } from './reply-stream';

type Part = { type: string; text?: string; image_url?: { url: string } };
type WireMessage = { role: string; content: string | Part[] | null };
type WireRequest = {
  model: string;
  messages: WireMessage[];
  tools?: { function: { name: string } }[];
  [field: string]: unknown;
};

const partsOf = ({ content }: WireMessage): Part[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);

function describeRequest(body: WireRequest, headers: IncomingHttpHeaders) {
  const messages = body.messages.map((message) => ({
    role: message.role,
    text: partsOf(message)
      .flatMap((part) => part.text ?? [])
      .join('\n'),
    /** As `data:` addresses. */
    images: partsOf(message).flatMap((part) => part.image_url?.url ?? []),
  }));
  const textsOf = (list: typeof messages, ...roles: string[]) =>
    list.filter(({ role }) => roles.includes(role)).map(({ text }) => text);
  const lastAnswer = messages.findLastIndex(({ role }) => role === 'assistant');
  return {
    body,
    headers,
    model: body.model,
    messages,
    system: textsOf(messages, 'system', 'developer').join('\n'),
    userTexts: textsOf(messages, 'user'),
    /** The last user message. */
    prompt: textsOf(messages, 'user').at(-1) ?? '',
    images: messages.flatMap(({ images }) => images),
    tools: body.tools?.map((tool) => tool.function.name) ?? [],
    /** The results of the calls in the model's latest answer. */
    toolResults: textsOf(messages.slice(lastAnswer + 1), 'tool'),
    /** True once the connection closed before the reply's end. */
    aborted: false,
  };
}

export type ModelRequest = ReturnType<typeof describeRequest>;
export type Responder = (request: ModelRequest) => Reply | Promise<Reply>;

/** An OpenAI-compatible provider on loopback that says what it is told to. */
export class ScriptedModel {
  /** Every completion request so far, oldest first. */
  readonly requests: ModelRequest[] = [];
  /** What `/v1/models` lists. */
  modelIds = ['vision', 'text-only', 'reasoning'];
  /** When set, a request without this key gets a 401. */
  requiredKey: string | undefined;

  private port = 0;
  private readonly queued: (Reply | Responder)[] = [];
  private responder: Responder = ({ prompt }) => `You said: ${prompt}`;
  private readonly server = createServer((request, response) => {
    this.serve(request, response).catch((error: unknown) => {
      if (!response.destroyed) console.error('The scripted model failed:', error);
      response.destroy();
    });
  });

  static async start(): Promise<ScriptedModel> {
    const model = new ScriptedModel();
    await model.listen();
    return model;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}/v1`;
  }

  get lastRequest(): ModelRequest {
    const request = this.requests.at(-1);
    if (!request) throw new Error('The model has had no request.');
    return request;
  }

  /** Each argument answers one request, in order. */
  queue(...replies: (Reply | Responder)[]): void {
    this.queued.push(...replies);
  }

  /** Answers whenever the queue is empty. Until this is called, the answer is "You said: …". */
  respond(responder: Responder): void {
    this.responder = responder;
  }

  /** After `close`, comes back at the same address. */
  async listen(): Promise<void> {
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = (this.server.address() as AddressInfo).port;
  }

  /** Drops every connection and refuses new ones, as a provider does for someone offline. */
  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
  }

  private async serve(incoming: IncomingMessage, response: ServerResponse) {
    const allowed = !this.requiredKey || incoming.headers.authorization === `Bearer ${this.requiredKey}`;
    const refuse = () => sendJson(response, failures.wrongKey.status, failures.wrongKey.body);

    if (incoming.url === '/v1/models') {
      const data = this.modelIds.map((id) => ({ id, object: 'model' }));
      return allowed ? sendJson(response, 200, { object: 'list', data }) : refuse();
    }
    if (incoming.url !== '/v1/chat/completions')
      return sendJson(response, 404, { error: { message: 'Not found' } });

    const request = describeRequest((await json(incoming)) as WireRequest, incoming.headers);
    this.requests.push(request);
    response.on('close', () => (request.aborted = !response.writableEnded));
    if (!allowed) return refuse();
    const next = this.queued.shift() ?? this.responder;
    await streamReply(response, request.model, typeof next === 'function' ? await next(request) : next);
  }
}
