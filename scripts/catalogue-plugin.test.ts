import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { cataloguePlugin, readMessages } from './catalogue-plugin';

type Parts = ReturnType<IntlMessageFormat['getAst']>;

function namesIn(parts: Parts): string[] {
  return parts.flatMap((part) => [
    // The first kind of part is literal text.
    ...(Number(part.type) !== 0 && 'value' in part ? [part.value] : []),
    ...('options' in part ? Object.values(part.options).flatMap(({ value }) => namesIn(value)) : []),
  ]);
}

const argumentsOf = (text = '') =>
  new Set(namesIn(new IntlMessageFormat(text, 'en', {}, { ignoreTag: true }).getAst()));

test('both languages of every message take the same arguments', async () => {
  const messages = await readMessages(path.resolve('locales'));
  expect(messages.length).toBeGreaterThan(500);
  for (const [name, texts] of messages) {
    expect.soft(argumentsOf(texts['zh-CN']), name).toEqual(argumentsOf(texts.en));
  }
});

test('a missing translation fails the build', async () => {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'pinyon-locales-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const input = path.join(folder, 'door.ts');
  writeFileSync(input, `export const t = { catalogue: { open: { en: 'Open' } } };`);
  const building = build({
    configFile: false,
    logLevel: 'silent',
    plugins: [cataloguePlugin(folder)],
    build: { write: false, rolldownOptions: { input } },
  });
  await expect(building).rejects.toThrow('door.ts: open has no zh-CN text');
});
