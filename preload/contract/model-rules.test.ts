import { expect, test } from 'vitest';
import { levelFor, modelForNewChat } from './model-rules';

test('a level that the model lacks becomes the next higher, or its highest', () => {
  const model = { thinkingLevels: ['low', 'high'], usualThinkingLevel: 'medium' };
  expect(['off', 'low', null, 'max'].map((level) => levelFor(model, level))).toEqual([
    'low',
    'low',
    'high',
    'high',
  ]);
});

test("a new chat has the last choice while that exists, and otherwise Pi's", () => {
  const [first, usual, chosen] = ['a', 'b', 'c'].map((provider) => ({ provider, id: 'same' }));
  expect(modelForNewChat({ models: [first, usual, chosen], usualModel: usual }, { model: chosen })).toBe(
    chosen,
  );
  expect(modelForNewChat({ models: [first, usual], usualModel: usual }, { model: chosen })).toBe(usual);
});
