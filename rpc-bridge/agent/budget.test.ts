import { expect, vi } from 'vitest';
import { addScout, test } from '../../test/support/agent';
import { budgetService } from '../protocol/budget-service';

const MILLION_OUT = { usage: { input: 0, output: 1_000_000 } };

function watchBudget(agent) {
  const calls = { permit: vi.fn(() => true), spend: vi.fn(), withdraw() {}, isAtLimit: () => false };
  agent.side.serve(budgetService, calls);
  return calls;
}

test("a subagent's requests and a summary are asked for and counted once", async ({ start, home, model }) => {
  home.settings({ compaction: { enabled: false, keepRecentTokens: 1 } });
  const agent = await start('-e', addScout(home));
  const { permit, spend } = watchBudget(agent);
  const delegate = { tool: 'subagent', args: { agent: 'scout', task: 'Look' } };
  model.queue([delegate, MILLION_OUT]);
  model.respond(() => ['Words', MILLION_OUT]);
  await agent.ask('Send a scout');
  expect(model.requests).toHaveLength(3);
  await agent.request({ type: 'compact' });
  expect(model.requests.length).toBeGreaterThan(3);
  expect(permit).toHaveBeenCalledTimes(model.requests.length);
  await expect.poll(() => spend.mock.calls).toEqual(model.requests.map(() => [{ dollars: 15 }]));
});

test('a model with no price is never held', async ({ start, home, model }) => {
  home.connect(model, [{ id: 'vision' }]);
  const agent = await start();
  const { permit } = watchBudget(agent);
  await agent.ask('Hello');
  expect(model.requests).toHaveLength(1);
  expect(permit).not.toHaveBeenCalled();
});

test.for([
  ['anthropic', 1],
  ['xai', 0],
])('a subscription with %s is held %i times', async ([provider, times], { start, home, model }) => {
  const cost = { input: 1, output: 1, cacheRead: 0, cacheWrite: 0 };
  const models = [{ id: 'planned', api: 'openai-completions', baseUrl: model.url, cost }];
  const token = { type: 'oauth', access: 'a', refresh: 'r', expires: Date.now() + 86_400_000 };
  home.write('.pi/agent/models.json', { providers: { [provider]: { baseUrl: model.url, models } } });
  home.write('.pi/agent/auth.json', { [provider]: token });
  const agent = await start('--model', `${provider}/planned`);
  const { permit } = watchBudget(agent);
  await agent.ask('Hello');
  expect(model.requests).toHaveLength(1);
  expect(permit).toHaveBeenCalledTimes(times);
});
