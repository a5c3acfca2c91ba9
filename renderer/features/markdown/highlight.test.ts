import { expect, test } from 'vitest';
import { highlight } from './highlight';

const lastLine = async (...chunks) =>
  (await highlight({ blockId: 'block', language: 'typescript', chunks })).at(-1);
const comment = (length) => `/* Note\n${'x'.repeat(length)} */`;
const CODE = 'const a = 1;';

test('code after a long line that ends a comment has its own colours', async () => {
  const alone = await lastLine(CODE);
  expect(alone).toContainEqual({ text: 'const', colour: 'var(--code-token-keyword)' });
  expect(await lastLine(`${comment(1500)}\n${CODE}`)).toEqual(alone);
  expect(await lastLine(comment(15_000), CODE)).toEqual(alone);
});

test('code after a line too long to go through stays plain', async () =>
  expect(await lastLine(comment(30_000), CODE)).toBeUndefined());
