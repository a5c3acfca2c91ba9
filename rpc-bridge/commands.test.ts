import { readFileSync } from 'node:fs';
import { expect, vi } from 'vitest';
import { test } from '../test/support/agent';
import { failures, Gate } from '../test/support/replies';
import { Command } from './protocol/commands';

test('every command works against Pi, and all that Pi says is understood', async ({ start, model, home }) => {
  home.settings({ retry: { baseDelayMs: 60_000 }, compaction: { keepRecentTokens: 1 } });
  home.write('.pi/agent/prompts/greet.md', 'Say hello');
  const agent = await start();
  const request = vi.spyOn(agent, 'request');
  const run = (type, fields = {}) => agent.request({ type, ...fields });

  // Models and settings
  const { models } = await run('get_available_models');
  expect(models.map(({ id }) => id).sort()).toEqual(['reasoning', 'text-only', 'vision']);
  expect(await run('cycle_thinking_level')).toBeNull();
  expect((await run('cycle_model')).model.id).not.toBe('vision');
  await expect(run('set_model', { provider: 'scripted', modelId: 'nope' })).rejects.toThrow(
    'Model not found',
  );
  expect(await run('set_model', { provider: 'scripted', modelId: 'reasoning' })).toMatchObject({
    reasoning: true,
  });
  expect((await run('get_available_thinking_levels')).levels).toContain('high');
  await run('set_thinking_level', { level: 'low' });
  expect(await run('cycle_thinking_level')).toEqual({ level: 'medium' });
  await run('set_steering_mode', { mode: 'all' });
  await run('set_follow_up_mode', { mode: 'all' });
  await run('set_auto_compaction', { enabled: false });
  await run('set_session_name', { name: 'Trip' });
  const state = await run('get_state');
  expect(state).toMatchObject({
    steeringMode: 'all',
    followUpMode: 'all',
    autoCompactionEnabled: false,
    sessionName: 'Trip',
  });
  expect((await run('get_commands')).commands).toContainEqual(
    expect.objectContaining({ name: 'greet', source: 'prompt' }),
  );
  expect(await run('get_last_assistant_text')).toEqual({ text: null });

  // A run with thinking and a tool
  model.queue([{ thinking: 'Hm.' }, { tool: 'bash', args: { command: 'echo hi' } }], 'One\u2028two');
  await agent.ask('First');
  expect(await run('get_last_assistant_text')).toEqual({ text: 'One\u2028two' });

  // Accepted is not done; queues; abort
  const gate = new Gate();
  model.queue(['Half', gate]);
  expect(await run('prompt', { message: 'Second' })).toEqual({ disposition: 'started' });
  await gate.reached;
  expect((await run('get_state')).isStreaming).toBe(true);
  expect(await run('steer', { message: 'Left' })).toEqual({ disposition: 'queued' });
  expect(await run('follow_up', { message: 'Later' })).toEqual({ disposition: 'queued' });
  expect(await run('clear_queue')).toEqual({ steering: ['Left'], followUp: ['Later'] });
  await run('abort');
  expect(agent.events.at(-1)).toEqual({ type: 'agent_settled', aborted: true });

  // Retry
  await run('set_auto_retry', { enabled: true });
  model.queue(failures.rateLimit);
  const [waiting, ended] = [agent.next('auto_retry_start'), agent.next('auto_retry_end')];
  const third = agent.ask('Third');
  await waiting;
  await run('abort_retry');
  expect(await ended).toMatchObject({ success: false });
  await third;

  // The user's own commands
  expect(await run('bash', { command: 'echo 汉; exit 3' })).toMatchObject({ output: '汉\n', exitCode: 3 });
  const printing = agent.next('bash_execution_update');
  const sleeping = run('bash', { command: 'echo go; sleep 600' });
  await printing;
  await run('abort_bash');
  expect(await sleeping).toMatchObject({ cancelled: true });

  // Reading the session
  expect(await run('get_session_stats')).toMatchObject({ userMessages: 3, toolCalls: 1 });
  const { messages } = await run('get_messages');
  expect(new Set(messages.map(({ role }) => role))).toEqual(
    new Set(['system', 'user', 'assistant', 'toolResult', 'bashExecution']),
  );
  const { path } = await run('export_html', { outputPath: home.resolve('chat.html') });
  expect(readFileSync(path, 'utf8')).toContain('<html');
  model.respond(() => 'A summary');
  expect((await run('compact', { customInstructions: 'Be brief' })).summary).toContain('A summary');
  const { entries, leafId } = await run('get_entries');
  expect((await run('get_entries', { since: entries.at(-2).id })).entries).toMatchObject([
    { id: leafId, type: 'compaction' },
  ]);
  expect((await run('get_tree')).tree[0].entry).toEqual(entries[0]);

  // Replacing it
  const questions = (await run('get_fork_messages')).messages;
  expect(await run('fork', { entryId: questions[1].entryId })).toEqual({ text: 'Second', cancelled: false });
  expect(await run('clone')).toEqual({ cancelled: false });
  expect(home.sessionFiles()).toHaveLength(3);
  await run('new_session');
  expect((await run('get_state')).messageCount).toBe(0);
  await run('switch_session', { sessionPath: state.sessionFile });
  expect((await run('get_state')).sessionId).toBe(state.sessionId);

  const allCommands = Command.unwrap().options.map(({ shape }) => shape.type.value);
  expect(new Set(request.mock.calls.map(([{ type }]) => type))).toEqual(new Set(allCommands));
  expect(JSON.stringify([agent.events, entries, messages])).not.toMatch(/"(type|role)":"unknown"/);
});
