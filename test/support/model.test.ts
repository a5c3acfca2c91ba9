import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { commandOf } from '../../scripts/lib/run';
import { ScratchHome } from './home';
import { ScriptedModel } from './model';
import { failures, Gate } from './replies';

let model: ScriptedModel;
let home: ScratchHome;
beforeEach(async () => {
  model = await ScriptedModel.start();
  home = new ScratchHome().connect(model);
});
afterEach(async () => {
  await model.close();
  home.remove();
});

function terminalPi(...args: string[]) {
  const running = promisify(execFile)(
    process.execPath,
    [commandOf('@earendil-works/pi-coding-agent', 'pi'), ...args],
    {
      cwd: home.folder('Pinyon'),
      env: { ...home.env, ELECTRON_RUN_AS_NODE: '1' },
    },
  );
  running.child.stdin!.end();
  return running;
}

test('stock Pi continues a built chat on its last branch, through failures, a tool call and a gate', async () => {
  const chat = home.session({ name: 'Trip' });
  const fork = chat.turn('Where to?', 'North or south.');
  chat.turn('North', 'Cold.');
  chat.branchFrom(fork).turn('South', 'Warm.', [{ tool: 'read', args: { path: 'map' }, result: 'a map' }]);
  const gate = new Gate();
  model.queue(
    failures.rateLimit,
    ['Half', { cut: 'socket' }],
    ['Half', { cut: 'stream' }],
    [{ thinking: 'Hm.' }, { tool: 'write', args: { path: 'plan.md', content: 'Go south' }, chunk: 3 }],
    [{ text: 'Saved ', chunk: 2 }, gate, 'the plan.'],
  );

  const running = terminalPi('--session', chat.save(), '-p', 'Save it');
  await Promise.race([gate.reached, running]);
  expect(home.read('Pinyon/plan.md')).toBe('Go south');
  gate.release();

  expect((await running).stdout.trim()).toBe('Saved the plan.');
  expect(model.requests).toHaveLength(5);
  expect(model.lastRequest.userTexts).toEqual(['Where to?', 'South', 'Save it']);
  expect(model.lastRequest.toolResults).toEqual([expect.stringContaining('plan.md')]);
  expect(home.sessionFiles()).toEqual([chat.file]);
});

test('a required key guards the model list', async () => {
  model.requiredKey = 'right';
  const list = (key: string) => fetch(`${model.url}/models`, { headers: { authorization: `Bearer ${key}` } });
  expect((await list('wrong')).status).toBe(401);
  expect((await (await list('right')).json()).data[0].id).toBe('vision');
});
