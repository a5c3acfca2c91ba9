import { expect, test } from 'vitest';
import { clip } from './clip';
import { changesOf, statusOf, summaryOf, titleOf } from './describe';
import { nestedSteps } from './nested-steps';

const step = (name, input = {}, status = 'done', result?) => ({
  callId: 'call',
  name,
  input,
  status,
  result,
});
const said = (text, more = {}) => ({ parts: [{ type: 'text', text }], ...more });

test.each([
  [step('read', { path: 'data/budget.csv' }), 'Read budget.csv'],
  [step('edit', { path: 'C:\\docs\\notes.md' }, 'running'), 'Editing notes.md'],
  [step('write', { path: 'a.txt' }, 'failed'), 'Write a.txt'],
  [step('write', { path: { odd: true } }, 'waiting'), 'Write a file'],
  [step('bash', { command: 'ls' }), 'Ran a command'],
  [step('ls', { path: '.' }), 'Looked in this folder'],
  [step('grep', { pattern: '{total}' }), 'Searched for “{total}”'],
  [step('mcp__github__search_issues'), 'Used Github: search issues'],
  [step('constructor'), 'Used constructor'],
])('step %# reads as plain activity', (toolStep, title) => expect(titleOf(toolStep)).toBe(title));

test('a summary counts files, not calls, and claims only what succeeded', () => {
  const steps = [
    ...['a', 'b', 'a'].map((path) => step('read', { path })),
    step('edit', { path: 'README.md' }),
    step('write', { path: 'c' }, 'failed'),
    step('bash'),
  ];
  expect(summaryOf(steps)).toBe('Read 2 files, edited README.md, ran a command');
  expect(summaryOf([step('bash', {}, 'running'), step('bash', {}, 'waiting')])).toBe('2 steps');
});

test('changed lines come from the patch', () => {
  const patch = '--- a\n+++ a\n@@ -1,2 +1,3 @@\n keep\n--- old rule\n+new\n+more\n';
  expect(changesOf([step('edit', {}, 'done', said('ok', { details: { patch } }))])).toEqual({
    added: 2,
    removed: 1,
  });
});

test('an aborted command is stopped, not failed', () => {
  expect(statusOf(step('bash', {}, 'failed', said('one\n\nCommand aborted')))).toBe('stopped');
  expect(statusOf(step('bash', {}, 'failed', said('Command exited with code 1')))).toBe('failed');
});

test('nested calls are read while a script runs, whatever state their arguments are in', () => {
  const calls = [
    { name: 'read', args: '{"path":"a.txt"}', status: 'ok' },
    { name: 'bash', args: '{"comm…', status: 'running' },
  ];
  expect(nestedSteps(step('codemode', {}, 'running', said('', { details: { calls } }))).map(titleOf)).toEqual(
    ['Read a.txt', 'Running a command'],
  );
});

test('clipping bounds both lines and characters', () => {
  expect(clip('a\nb\nc', 2, 'start')).toBe('a\nb');
  expect(clip('a\nb\nc', 2, 'end')).toBe('b\nc');
  expect(clip('x'.repeat(1e6), 2, 'end')).toHaveLength(200);
});
