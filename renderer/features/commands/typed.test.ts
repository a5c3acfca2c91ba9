import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PI_DIR } from '../../../test/support/agent';
import { complete, mentionOf, tokenAt } from './completion';
import { readTyped } from './typed';

test('no command of Pi’s terminal is taken for a message', () => {
  const source = readFileSync(`${PI_DIR}/dist/modes/interactive/interactive-mode.js`, 'utf8');
  const commands = [...source.matchAll(/text === "(\/[\w-]+)"/g)].map(([, command]) => command);
  expect(commands).toContain('/tree');
  const variants = commands.flatMap((command) => [command, ` ${command.toUpperCase()} with\nwords `]);
  expect(variants.filter((text) => readTyped(text).kind === 'message')).toEqual([]);
});

test.each([
  ['/name  Trip plans ', { kind: 'action', argument: 'Trip plans', leftover: '' }],
  ['/new ideas for a party', { kind: 'action', leftover: 'ideas for a party' }],
  ['!! ls -l', { kind: 'shell', command: 'ls -l', private: true }],
  ['![chart](chart.png) is wrong', { kind: 'message' }],
  ['/new/file.txt is gone', { kind: 'message' }],
  ['/constructor', { kind: 'message' }],
])('%j', (text, meaning) => expect(readTyped(text)).toMatchObject(meaning));

test.each([
  ['/mo', { kind: 'command', query: 'mo' }],
  ['看看@报告', { kind: 'file', start: 2, query: '报告' }],
  ['see @"Old trips/ca', { kind: 'file', under: 'Old trips/', query: 'ca' }],
  ['ada@example.com', null],
  ['and/or', null],
  ['@"a b" ', null],
])('the menu for %j', (text, token) => {
  expect(tokenAt(text, text.length)).toEqual(token && expect.objectContaining(token));
});

test('completing a folder goes on inside it and leaves the other words alone', () => {
  const name = fc.string({ unit: fc.constantFrom('a', ' ', '@', '中', '.'), minLength: 1 });
  fc.assert(
    fc.property(name, fc.string(), (folder, after) => {
      const draft = `Read @x${after}`;
      const { text, caret } = complete(draft, tokenAt(draft, 7), mentionOf(`${folder}/`));
      expect(tokenAt(text, caret)).toMatchObject({ start: 5, under: `${folder}/`, query: '' });
      expect(text.slice(caret)).toBe(after);
    }),
    { seed: 1 },
  );
});
