import { expect, vi } from 'vitest';
import { test } from '../../test/support/agent';
import { gateService } from '../protocol/gate';

const write = (path) => ({ tool: 'write', args: { path, content: 'text' } });

test('a tool does not run when main fails to judge it', async ({ start, home, model }) => {
  const agent = await start();
  agent.side.serve(gateService, { judge: () => Promise.reject(new Error('broken')), withdraw() {} });
  model.queue(write('a.txt'), 'Done');
  await agent.ask('Write');
  expect(model.lastRequest.toolResults).toEqual([expect.stringContaining('did not run: broken')]);
  expect(home.exists('Pinyon/a.txt')).toBe(false);
});

test('no tool of a batch reports that it runs until all are decided', async ({ start, home, model }) => {
  const agent = await start('--no-extensions');
  const second = Promise.withResolvers();
  const judge = vi.fn(({ input }) => (input.path === 'a.txt' ? { allowed: true } : second.promise));
  agent.side.serve(gateService, { judge, withdraw() {} });
  const updates = () => agent.events.filter(({ type }) => type === 'tool_execution_update');
  model.queue([write('a.txt'), write('b.txt')], 'Done');
  const asked = agent.ask('Write');
  await vi.waitUntil(() => judge.mock.calls.length === 2, 20_000);
  await agent.request({ type: 'get_state' });
  expect(updates()).toEqual([]);

  second.resolve({ allowed: false, reason: 'No' });
  await asked;
  expect(updates()).toHaveLength(1);
  expect([home.exists('Pinyon/a.txt'), home.exists('Pinyon/b.txt')]).toEqual([true, false]);
});

test.for([false, true])(
  'a call is judged after the command before it, unless all is allowed: %s',
  async (all, { start, home, model }) => {
    const agent = await start('--no-extensions');
    const existed = [];
    const judge = () => (existed.push(home.exists('Pinyon/made')), { allowed: true });
    agent.side.serve(gateService, { judge, allowsAll: () => all, withdraw() {} });
    model.queue([{ tool: 'bash', args: { command: 'mkdir made' } }, write('a.txt')], 'Done');
    await agent.ask('Write');
    expect(existed).toEqual([false, !all]);
  },
);

test('a call that gets no answer is withdrawn by an abort', async ({ start, home, model }) => {
  const agent = await start();
  const [judge, withdraw] = [vi.fn(() => new Promise(() => {})), vi.fn()];
  agent.side.serve(gateService, { judge, withdraw });
  model.queue(write('a.txt'));
  await agent.request({ type: 'prompt', message: 'Write' });
  const [call] = await vi.waitUntil(() => judge.mock.lastCall, 20_000);
  await agent.request({ type: 'abort' });
  await vi.waitFor(() => expect(withdraw).toHaveBeenCalledWith({ id: call.id }));
  expect(home.exists('Pinyon/a.txt')).toBe(false);
});
