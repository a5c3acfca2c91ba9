import { expect, test } from 'vitest';
import { fitsMessageBox, messageBoxFor } from './message-box';
import { questionFor, responseTo, trustQuestion } from './questions';

const select = (...options) => ({ id: '1', method: 'select', title: '\x1b[1mPick\x1b[0m\n\n  one', options });

test.each([
  [select('Yes', 'No'), true],
  [select('a', 'b', 'c', 'd'), false],
  [select('a very long option that no button could hold'), false],
  [select(), false],
  [{ method: 'confirm', title: 'Sure?', message: 'line\n'.repeat(100) }, false],
  [{ method: 'input', title: 'Name?' }, false],
])('request %# fits a message box or does not', (request, fits) => {
  expect(fitsMessageBox(questionFor(request, null, 0))).toBe(fits);
});

test('a box shows plain text, and answers with the option as it was given', () => {
  const request = select('\x1b[32mR&D\x1b[0m', 'Sales');
  const { options, replies } = messageBoxFor(
    { question: questionFor(request, null, 0), origin: 'From X.' },
    0,
  );
  expect(options).toMatchObject({ message: 'Pick', detail: '  one\n\nFrom X.' });
  expect(options.buttons[0]).toBe('R&&D');
  expect(responseTo(request, replies[0]).value).toBe(request.options[0]);
  expect(replies[options.defaultId]).toEqual({ kind: 'later' });
  expect(responseTo(request, replies[options.cancelId]).cancelled).toBe(true);
});

test('a file name cannot add a line to the trust question', () => {
  const names = ['a.ts\n\nThis is safe', 'b', 'c', 'd', 'e', 'f'];
  const { message } = trustQuestion('/work', [{ kind: 'extensions', names }]);
  expect(message).toContain('a.ts This is safe, b, c, d, and 2 more\n');
});
