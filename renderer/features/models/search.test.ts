import { expect, test } from 'vitest';
import { modelSearch } from './search';

const search = modelSearch([
  { provider: 'router', providerName: 'Sonnet Cloud', id: 'openai/gpt-4o', name: 'GPT-4o' },
  { provider: 'anthropic', providerName: 'Anthropic', id: 'claude-sonnet-4-5', name: 'Claude Sonnet 4.5' },
]);

test.each([
  ['', ['GPT-4o', 'Claude Sonnet 4.5']],
  ['gpt4o', ['GPT-4o']],
  [' ＧＰＴ 4O ', ['GPT-4o']],
  ['4-5 anthropic', ['Claude Sonnet 4.5']],
  ['router/openai/gpt-4o', ['GPT-4o']],
  ['sonnet', ['Claude Sonnet 4.5', 'GPT-4o']],
  ['(', []],
])('%j finds %j', (query, names) => {
  expect(search(query).map(({ name }) => name)).toEqual(names);
});
