import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { findElectron } from '../../scripts/lib/electron';
import { projectRoot } from '../../scripts/lib/run';
import type { ScratchHome } from '../support/home';

type Message = { role: string; content: string | { text?: string }[] };

const textOf = ({ content }: Message) =>
  typeof content === 'string' ? content : content.map(({ text = '' }) => text).join('');

/** The user's messages in all files. A line that was cut short holds none. */
export function questionsOnDisk(home: ScratchHome): string[] {
  const lines = home.sessionFiles().flatMap((file) => readFileSync(file, 'utf8').split('\n'));
  return lines.flatMap((line) => {
    try {
      const { message } = JSON.parse(line) as { message?: Message };
      return message?.role === 'user' ? textOf(message) : [];
    } catch {
      return [];
    }
  });
}

const OPEN_IN_PI = `
  const { SessionManager } = await import('@earendil-works/pi-coding-agent');
  const branches = process.argv.slice(1).map((file) => SessionManager.open(file).getBranch());
  console.log(JSON.stringify(branches.map((branch) => branch.flatMap(({ message }) => message ?? []))));
`;

/** Each file's current branch as Pi reads it. It throws if Pi cannot open one. */
export function chatsInPi(home: ScratchHome): { role: string; text: string }[][] {
  const output = execFileSync(
    findElectron().executable,
    ['--input-type=module', '--eval', OPEN_IN_PI, ...home.sessionFiles()],
    {
      cwd: projectRoot,
      env: { ...home.env, ELECTRON_RUN_AS_NODE: '1' },
      encoding: 'utf8',
      maxBuffer: Infinity,
    },
  );
  return (JSON.parse(output) as Message[][]).map((messages) =>
    messages
      .filter(({ role }) => role === 'user' || role === 'assistant')
      .map((message) => ({ role: message.role, text: textOf(message) })),
  );
}
