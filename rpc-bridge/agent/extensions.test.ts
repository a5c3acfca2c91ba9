import { expect } from 'vitest';
import { test } from '../../test/support/agent';
import { loadingService } from '../protocol/extensions';
import { installExamples } from '../../test/support/dialogs';
import { extensionAt } from './extension-names';

async function startWatched(park, home, answers = {}) {
  const agent = park();
  const problems: string[] = [];
  const extensions = agent.side.use('extensions');
  extensions.on('problem', ({ kind, extension }) => problems.push(`${kind} ${extension?.name}`));
  agent.side.serve(loadingService, { askTrust: () => null, ...answers });
  await agent.start({ cwd: home.folder(home.workFolder), args: [] });
  return { agent, problems, extensions };
}

test.for([
  ['/home/a/.pi/agent/extensions/todo.ts', 'todo'],
  ['/home/a/.pi/agent/extensions/plan-mode/index.ts', 'plan-mode'],
  ['/x/node_modules/pi-notes/dist/index.js', 'pi-notes'],
  ['builtin:mcp', 'mcp'],
])('%s is called %s', ([path, name]) => expect(extensionAt(path).name).toBe(name));

test('Pi outlives extensions that fail, clash, throw late or are switched off', async ({
  park,
  home,
  model,
}) => {
  const tool = `export default (pi) => pi.registerTool({ name: 'twin', description: '', parameters: { type: 'object' }, execute() {} });`;
  home.extension('typo', 'export default (');
  home.extension('twin-a', tool);
  home.extension('twin-b', tool);
  home.extension('late', `export default () => void setTimeout(() => { throw new Error('Late'); });`);
  home.extension('off', 'throw new Error("It ran")');
  const single = home.write('single.ts', 'throw new Error("It ran")');
  home.settings({ extensions: ['-extensions/off.ts'], packages: [{ source: single, extensions: [] }] });
  const { agent, problems } = await startWatched(park, home);
  await agent.ask('Hello');
  expect(model.requests).toHaveLength(1);
  expect(problems.sort()).toEqual(['diagnostic twin-b', 'failed late', 'load-failed typo']);
});

test.concurrent.for([
  ['while it loads', 'export default () => new Promise(() => {});', 'load-failed stuck', false],
  [
    'while it loads before folder trust is settled',
    'export default () => new Promise(() => {});',
    'load-failed stuck',
    true,
  ],
  [
    'in session_start',
    `export default (pi) => pi.on('session_start', () => new Promise(() => {}));`,
    'extension_error',
    false,
  ],
])(
  'Pi starts without an extension that hangs %s',
  { timeout: 60_000 },
  async ([, source, sign, asksTrust], { park, home, expect }) => {
    home.extension('stuck', source);
    if (asksTrust) home.write('Pinyon/.pi/SYSTEM.md', 'Be brief.');
    const { agent, problems } = await startWatched(park, home);
    expect([...problems, ...agent.events.map(({ type }) => type)]).toContain(sign);
  },
);

test('a dialog is traced to its extension, also through a file that it imports', async ({ park, home }) => {
  home.write(
    '.pi/agent/extensions/quiz/ask.ts',
    `export const ask = async (ui) => { await 0; await ui.input('Q'); };`,
  );
  home.write(
    '.pi/agent/extensions/quiz/index.ts',
    `import { ask } from './ask.ts';
    export default (pi) => pi.registerCommand('quiz', { handler: (_, { ui }) => void ask(ui) });`,
  );
  const { agent, extensions } = await startWatched(park, home);
  const [{ id, method, title }] = await Promise.all([
    agent.next('extension_ui_request'),
    agent.request({ type: 'prompt', message: '/quiz' }),
  ]);
  expect(await extensions.traceDialog({ id, method, title })).toMatchObject({
    asker: { name: 'quiz' },
    ended: false,
  });
});

test('an extension of the user’s may settle trust, and its answer holds at a reload', async ({
  park,
  home,
}) => {
  home.extension('judge', `export default (pi) => pi.on('project_trust', () => ({ trusted: 'yes' }));`);
  home.write('Pinyon/.pi/prompts/local.md', 'Local');
  const { agent, extensions } = await startWatched(park, home, { askTrust: () => false });
  await extensions.reload();
  const { commands } = await agent.request({ type: 'get_commands' });
  expect(commands.map(({ name }) => name)).toContain('local');
});

test('an extension may replace a tool that Pinyon replaces too', async ({ park, home }) => {
  installExamples(home, 'tool-override.ts');
  const { problems } = await startWatched(park, home);
  expect(problems).toEqual([]);
});
