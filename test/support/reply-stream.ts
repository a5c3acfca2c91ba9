import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Gate, type Reply, type Step } from './replies';

function stepsOf(reply: Reply): Iterable<Step> | AsyncIterable<Step> {
  if (typeof reply === 'string') return [reply];
  return Symbol.iterator in reply || Symbol.asyncIterator in reply ? reply : [reply];
}

export function sendJson(response: ServerResponse, status: number, body: string | object = '') {
  response.writeHead(status, { 'content-type': 'application/json' });
  response.end(typeof body === 'string' ? body : JSON.stringify(body));
}

/** Plays a reply as an OpenAI chat completion stream. */
export async function streamReply(response: ServerResponse, model: string, reply: Reply) {
  let usage: { input: number; output: number; cached?: number } = { input: 100, output: 10 };
  let finish = 'stop';
  let toolCalls = 0;

  function send(choice: object, extra?: object) {
    if (!response.headersSent) response.writeHead(200, { 'content-type': 'text/event-stream' });
    const chunk = {
      id: 'scripted',
      object: 'chat.completion.chunk',
      model,
      choices: [{ index: 0, ...choice }],
    };
    response.write(`data: ${JSON.stringify({ ...chunk, ...extra })}\n\n`);
  }

  async function sendPieces(
    text: string,
    pace: { chunk?: number; delay?: number },
    delta: (piece: string) => object,
  ) {
    const size = pace.chunk ?? text.length;
    for (let at = 0; at < text.length && !response.destroyed; at += size) {
      send({ delta: delta(text.slice(at, at + size)) });
      if (pace.delay) await sleep(pace.delay);
    }
  }

  for await (const step of stepsOf(reply)) {
    if (response.destroyed) return;
    if (typeof step === 'string') send({ delta: { content: step } });
    else if (step instanceof Gate) {
      step.arrive();
      await step.released;
    } else if ('text' in step) await sendPieces(step.text, step, (content) => ({ content }));
    else if ('thinking' in step)
      await sendPieces(step.thinking, step, (piece) => ({ reasoning_content: piece }));
    else if ('tool' in step) {
      const index = toolCalls++;
      const id = step.id ?? `call_${randomUUID().slice(0, 8)}`;
      send({
        delta: {
          tool_calls: [{ index, id, type: 'function', function: { name: step.tool, arguments: '' } }],
        },
      });
      await sendPieces(JSON.stringify(step.args), step, (piece) => ({
        tool_calls: [{ index, function: { arguments: piece } }],
      }));
      finish = 'tool_calls';
    } else if ('usage' in step) usage = step.usage;
    else if ('finish' in step) finish = step.finish;
    else if ('status' in step) return sendJson(response, step.status, step.body);
    else if (step.cut === 'stream') return void response.end();
    // Ending the socket, unlike destroying it, first delivers what was written.
    else return void response.write('', () => response.socket?.end());
  }

  const { input, output, cached = 0 } = usage;
  send(
    { delta: {}, finish_reason: finish },
    {
      usage: {
        prompt_tokens: input + cached,
        completion_tokens: output,
        total_tokens: input + cached + output,
        prompt_tokens_details: { cached_tokens: cached },
      },
    },
  );
  response.end('data: [DONE]\n\n');
}
