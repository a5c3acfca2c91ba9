import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { mergeTests } from '@playwright/test';
import { findElectron } from '../../scripts/lib/electron';
import { projectRoot } from '../../scripts/lib/run';
import {
  closeSettings,
  INSTALLING,
  installPackage,
  pasteServer,
  PI_PACKAGE,
  test as withRegistry,
} from '../support/abilities';
import { expect } from '../support/fixtures';
import { EVERYTHING } from '../support/mcp-server';
import { test as withSignIn } from '../support/oauth';
import { openSettings } from '../support/settings';

const test = mergeTests(withRegistry, withSignIn);
const TERMINAL_PI = path.join(projectRoot, 'node_modules/@earendil-works/pi-coding-agent/dist/bundle/cli.js');

test('from an empty home with no Node to a chat that uses a server and a package', async ({
  oauth,
  launch,
  home,
  model,
  bareMachine,
}) => {
  test.slow();
  const app = await launch({ env: bareMachine });
  await oauth.signIn(app);

  const servers = await openSettings(app, 'MCP servers');
  await pasteServer(
    app,
    `{ "mcpServers": { "everything": { "command": "npx", "args": ["-y", "${EVERYTHING}"] } } }`,
  );
  await app.button('Add').click();
  await expect(servers.getByRole('listitem')).toContainText(/Connected|Could not/, INSTALLING);
  await expect(servers.getByRole('listitem')).toContainText('get-sum');

  const packages = await openSettings(app, 'Packages');
  await installPackage(packages, PI_PACKAGE);
  await expect(packages.getByRole('switch', { name: PI_PACKAGE })).toBeChecked(INSTALLING);
  await expect(await openSettings(app, 'Extensions')).toContainText(`From ${PI_PACKAGE}`);
  await closeSettings(app);

  model.queue(
    { tool: 'codemode', args: { code: 'return await tools.mcp__everything__get_sum({ a: 1200, b: 34 })' } },
    'Added up.',
  );
  await app.send('/skill:prompt-template-authoring Add 1200 and 34');
  await expect(app.conversation).toContainText('Added up.');
  expect(model.lastRequest.prompt).toContain(
    home
      .read(`.pi/agent/npm/node_modules/${PI_PACKAGE}/skills/prompt-template-authoring/SKILL.md`)
      .trim()
      .slice(-200),
  );
  expect(model.lastRequest.toolResults[0]).toContain('1234');
  await app.quit();

  await test.step('terminal Pi, with a Node of its own, sees the same', async () => {
    const env = { ...home.env, ...bareMachine, PATH: home.env.PATH, ELECTRON_RUN_AS_NODE: '1' };
    const pi = async (...args: string[]) => {
      const running = promisify(execFile)(findElectron().executable, [TERMINAL_PI, ...args], {
        cwd: home.workFolder,
        env,
      });
      running.child.stdin?.end();
      return (await running).stdout;
    };
    expect(await pi('list')).toContain(`npm:${PI_PACKAGE}`);
    expect(await pi('mcp', 'list')).toContain('everything: connected');
    expect(await pi('--model', 'plan/plan-model', '-p', 'Hello')).toContain('You said: Hello');
    expect(model.lastRequest.system).toContain('prompt-template-authoring');
  });
});
