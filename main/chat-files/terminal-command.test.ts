import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { terminalCommand } from './terminal-command';

const AWKWARD = `/a b/it's "$(x)" \`y\`;*/中.jsonl`;

test.skipIf(process.platform === 'win32')('a shell hands Pi the paths as they are', () => {
  const script = `pi() { printf '%s\\n' "$PI_CODING_AGENT_DIR" "$@"; }; ${terminalCommand(AWKWARD, AWKWARD, 'linux')}`;
  expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' })).toBe(
    `${AWKWARD}\n--session\n${AWKWARD}\n`,
  );
});

test('PowerShell gets quotes of every kind doubled', () => {
  expect(terminalCommand("C:\\it's $x’.jsonl", undefined, 'win32')).toBe(
    "pi --session 'C:\\it''s $x’’.jsonl'",
  );
});
