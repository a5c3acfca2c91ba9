import { chmodSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { test } from '../../test/support/agent';
import { askLoginShell } from './login-shell';

describe.skipIf(process.platform === 'win32')('the login shell', () => {
  const patient = new AbortController().signal;

  test('gives its variables whole, whatever it prints or leaves running', async ({ home }) => {
    home.write('.bash_profile', `echo 'NOISE=1'; export ODD=$'a=b\\n松 c' EMPTY=; sleep 3 &`);
    const variables = await askLoginShell('/bin/bash', home.env, patient);
    expect(variables).toMatchObject({ ODD: 'a=b\n松 c', EMPTY: '' });
    expect(variables).not.toHaveProperty('NOISE');
    expect(variables).not.toHaveProperty('SHLVL');
  });

  test('gives nothing if it is missing, ends early or hangs', async ({ home }) => {
    const script = (body) => {
      const file = home.write('shell', `#!/bin/sh\n${body}`);
      chmodSync(file, 0o755);
      return file;
    };
    expect(await askLoginShell(home.resolve('absent'), home.env, patient)).toBeNull();
    expect(await askLoginShell(script('exit 1'), home.env, patient)).toBeNull();
    expect(await askLoginShell(script('sleep 600'), home.env, AbortSignal.timeout(50))).toBeNull();
  });
});
