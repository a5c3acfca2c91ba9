import { appendFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { ScratchHome } from '../../../test/support/home';
import { readChatEnd } from './chat-end';
import { SessionFile } from './session-file';

const home = new ScratchHome();
afterAll(() => home.remove());

function chatOf(turns: number, answer = '字'.repeat(300)) {
  const chat = home.session();
  const ends = Array.from({ length: turns }, (_, index) => chat.turn(`Question ${index}`, answer));
  return { chat, ends };
}

function expectEndOfBranch(file: string) {
  const branch = new SessionFile(file).read().branch();
  const start = branch.indexOf(
    branch.filter(({ kind, length }) => kind !== 'tool-result' && length).at(-32)!,
  );
  expect(readChatEnd(file).map(({ id }) => id)).toEqual(branch.slice(start).map(({ id }) => id));
}

test('gives the last messages of the branch that the file ends on, and none of those that were left', () => {
  const { chat, ends } = chatOf(2000);
  chat.branchFrom(ends.at(-5)!).turn('Near', 'Fork');
  expectEndOfBranch(chat.save());
  chat.branchFrom(ends.at(-100)!).turn('Further', 'Fork');
  expectEndOfBranch(chat.save());
  appendFileSync(chat.file, '{"type":"mess');
  expectEndOfBranch(chat.file);
});

test('finds the end of a chat that is one long turn', () => {
  const { chat } = chatOf(1);
  for (let step = 0; step < 4000; step++)
    chat.tool({ tool: 'read', args: {}, result: 'Text' }, step % 3 === 0 ? 'Reading on.' : undefined);
  expectEndOfBranch(chat.save());
});

test('gives nothing where the whole file must be read anyway', () => {
  expect(readChatEnd(chatOf(40).chat.save())).toEqual([]);
  expect(readChatEnd(home.resolve('missing.jsonl'))).toEqual([]);
  const { chat, ends } = chatOf(2000);
  chat.branchFrom(ends[20]!).turn('Far', 'Fork');
  expect(readChatEnd(chat.save())).toEqual([]);
  chat.branchFrom('lost').turn('Without', 'Parent');
  expect(readChatEnd(chat.save())).toEqual([]);
});
