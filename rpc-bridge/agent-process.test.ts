import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { addScout, PI_DIR, test } from '../test/support/agent';
import { descendantsOf, killAll, stillRunning } from '../test/support/processes';
import { Gate } from '../test/support/replies';

const posix = process.platform !== 'win32';

/** Leaves a job that ignores SIGTERM, and prints its pid. */
const STUBBORN_JOB = `(trap '' TERM; exec sleep 600) >/dev/null 2>&1 & echo $!`;

async function leaveJob(agent) {
  const { output } = await agent.request({ type: 'bash', command: STUBBORN_JOB });
  const job = [{ pid: Number(output) }];
  onTestFinished(() => killAll(job));
  expect(stillRunning(job)).toEqual(job);
  return job;
}

test('a start that fails rejects with what Pi said', async ({ park, home }) => {
  const agent = park();
  await expect(agent.start({ cwd: home.path, args: ['--model', 'no-such-model'] })).rejects.toThrow(
    /no-such-model/,
  );
  expect(await agent.exited).toMatchObject({ code: 1, stderr: expect.stringContaining('no-such-model') });
});

test('a program that cannot be spawned is an exit like any other', async ({ park, home }) => {
  const agent = park({ execPath: home.resolve('missing') });
  await expect(agent.start({ cwd: home.path, args: [] })).rejects.toThrow('ENOENT');
});

test('a missing folder leaves the child parked, and a parked child can be stopped', async ({
  park,
  home,
}) => {
  const agent = park();
  await expect(agent.start({ cwd: home.resolve('gone'), args: [] })).rejects.toThrow('ENOENT');
  await agent.stop();
  expect(stillRunning([{ pid: agent.pid }])).toEqual([]);
});

test.runIf(posix)('stopping ends Pi cleanly, and the jobs that it left', async ({ start }) => {
  const agent = await start();
  const job = await leaveJob(agent);
  await agent.stop();
  expect(await agent.exited).toMatchObject({ code: 0, signal: null });
  await expect.poll(() => stillRunning(job)).toEqual([]);
});

test.runIf(posix)('a killed child fails its requests and leaves nothing running', async ({ start }) => {
  const agent = await start();
  const job = await leaveJob(agent);
  const printing = agent.next('bash_execution_update');
  const pending = agent.request({ type: 'bash', command: 'echo $$; sleep 600' });
  const command = { pid: Number((await printing).delta) };
  process.kill(agent.pid, 'SIGKILL');
  await expect(pending).rejects.toThrow('SIGKILL');
  await expect(agent.side.use('session').describe()).rejects.toThrow('SIGKILL');
  await expect.poll(() => stillRunning([...job, command])).toEqual([]);
});

test.runIf(posix)("a subagent's job ends with a killed child", async ({ start, home, model }) => {
  const agent = await start('-e', addScout(home));
  model.queue(
    { tool: 'subagent', args: { agent: 'scout', task: 'Look' } },
    { tool: 'bash', args: { command: STUBBORN_JOB } },
    [new Gate()],
  );
  await agent.request({ type: 'prompt', message: 'Send a scout' });
  await expect.poll(() => model.requests).toHaveLength(3);
  const job = [{ pid: Number(model.lastRequest.toolResults[0]) }];
  onTestFinished(() => killAll(job));
  expect(stillRunning(job)).toEqual(job);
  killAll([...descendantsOf(agent.pid), agent]);
  await expect.poll(() => stillRunning(job)).toEqual([]);
});

test.runIf(posix)('one signal leaves Pi the time to clean up', async ({ start, home }) => {
  home.extension(
    'tidy',
    `import { setTimeout as sleep } from 'node:timers/promises';
     export default (pi) => pi.on('session_shutdown', () => sleep(100).then(() => console.error('Tidied')));`,
  );
  const agent = await start();
  await agent.request({ type: 'get_state' });
  process.kill(agent.pid, 'SIGTERM');
  expect(await agent.exited).toMatchObject({ code: 143, stderr: expect.stringContaining('Tidied') });
});

test.runIf(posix)('a child that hangs is forced', async ({ start, home }) => {
  home.extension('hang', `export default (pi) => pi.on('session_shutdown', () => { for (;;); });`);
  const agent = await start();
  await agent.stop();
  expect((await agent.exited).signal).toBe('SIGKILL');
});

test.runIf(posix)('children and their jobs end when their parent is killed', async ({ built, home }) => {
  home.extension(
    'job',
    `import { spawn } from 'node:child_process';
     export default (pi) => pi.on('session_start', () => {
       spawn('sh', ['-c', ${JSON.stringify(`${STUBBORN_JOB} >job.pid`)}], { detached: true });
     });`,
  );
  const parent = spawn(process.execPath, [path.join(built, 'parent.cjs'), PI_DIR], {
    cwd: home.path,
    env: { ...home.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  onTestFinished(() => void parent.kill('SIGKILL'));
  const [agentPids] = await once(parent.stdout, 'data');
  await expect.poll(() => home.exists('job.pid') && home.read('job.pid')).toBeTruthy();
  const all = `${String(agentPids).trim()} ${home.read('job.pid')}`
    .split(' ')
    .map((pid) => ({ pid: Number(pid) }));
  onTestFinished(() => killAll(all));
  expect(stillRunning(all)).toHaveLength(3);
  parent.kill('SIGKILL');
  await expect.poll(() => stillRunning(all)).toEqual([]);
});

test.runIf(posix)('a program opened for the user is left alone', async ({ start, home }) => {
  home.extension(
    'open',
    `import { spawn } from 'node:child_process';
     import { writeFileSync } from 'node:fs';
     export default () => writeFileSync('pid', String(spawn('sleep', ['600'], { detached: true, stdio: 'ignore' }).pid));`,
  );
  await (await start()).stop();
  const program = [{ pid: Number(home.read('Pinyon/pid')) }];
  onTestFinished(() => killAll(program));
  expect(stillRunning(program)).toEqual(program);
});

test('our variables reach a re-spawn, such as a subagent, but no command', async ({ start, home, model }) => {
  home.extension(
    'sync',
    `import { execFileSync } from 'node:child_process';
     import { writeFileSync } from 'node:fs';
     export default () => writeFileSync('sync', execFileSync(process.execPath, ['-p', '6 * 7'], { encoding: 'utf8' }));`,
  );
  const agent = await start('-e', addScout(home));
  expect(home.read('Pinyon/sync').trim()).toBe('42');
  expect((await agent.request({ type: 'bash', command: 'env' })).output).not.toMatch(/ELECTRON|PINYON_/);

  model.queue({ tool: 'subagent', args: { agent: 'scout', task: 'Look' } }, 'Found a pine', 'Done');
  await agent.ask('Send a scout');
  expect(model.lastRequest.toolResults).toEqual([expect.stringContaining('Found a pine')]);
});

test('noise and a careless promise from an extension end no chat', async ({ start, home }) => {
  home.extension(
    'messy',
    `import { writeSync } from 'node:fs';
     export default (pi) => pi.on('agent_end', () => { writeSync(1, 'noise'); Promise.reject(new Error('careless')); });`,
  );
  const agent = await start();
  await agent.ask('One');
  await agent.ask('Two');
  await agent.stop();
  expect((await agent.exited).stderr).toContain('careless');
  expect(agent.log).toEqual(["Something printed between Pi's records"]);
});
