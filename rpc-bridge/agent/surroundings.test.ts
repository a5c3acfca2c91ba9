import { expect, onTestFinished, vi } from 'vitest';
import { PI_DIR, test } from '../../test/support/agent';
import { importPi } from './pi-internals/import-pi';
import { shellFlags } from './surroundings';

test('where Pi finds no bash on Windows, it is given PowerShell instead', async ({ start, home, model }) => {
  vi.stubEnv('PI_CODING_AGENT_DIR', home.agentDir);
  onTestFinished(() => void vi.unstubAllEnvs());
  const pi = await importPi(PI_DIR);
  home.connect(model).settings({ shellPath: process.execPath });
  expect(shellFlags(pi, 'win32')).toEqual([]);

  home.settings({ shellPath: home.resolve('no-bash.exe') });
  expect(shellFlags(pi, 'linux')).toEqual([]);
  await (await start(...shellFlags(pi, 'win32'))).ask('Hello');
  expect(model.lastRequest.tools).toContain('powershell');
  expect(model.lastRequest.tools).not.toContain('bash');
});
