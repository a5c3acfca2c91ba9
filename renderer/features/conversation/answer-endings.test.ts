import { expect, test } from 'vitest';
import { endingsIn } from './answer-endings';

const question = { role: 'user', parts: [] };
const answer = { role: 'assistant', parts: [] };
const step = { ...answer, parts: [{ type: 'call' }] };
const failure = { ...step, ending: 'error' };

test.each([
  ['an answer before a follow-up', [question, answer, question, answer], true, undefined, [1]],
  ['both, if the run ends in the same frame', [question, answer, question, answer], false, undefined, [1, 3]],
  ['no step before a steering message', [question, step, question, answer], false, undefined, [3]],
  ['no failure that was overcome', [question, failure, answer], false, undefined, [2]],
  ['a failure before a follow-up', [question, failure, question], true, undefined, [1]],
  ['none again as the next run starts', [question, answer, question, answer], true, 3, []],
  ['none again once it has its question', [question, answer, question], true, 1, []],
])('%s', (_, messages, running, since, times) => {
  const recent = messages.map((message, time) => ({ ...message, time }));
  expect(endingsIn({ recent, running }, since).map(({ time }) => time)).toEqual(times);
});
