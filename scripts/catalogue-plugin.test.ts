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

test('no message uses a second word for a thing that has one', async () => {
  const unwanted = {
    en: /\b(compact(ed|ing)?|put back|sessions?|images?|director(y|ies)|log ?in|terminal app)\b/i,
    'zh-CN': /提供方|提供商|会话|图像|截屏|点按|回车|帐户|(?<!也称为)压缩/,
  };
  for (const [name, texts] of await readMessages(path.resolve('locales'))) {
    expect.soft(texts.en, name).not.toMatch(unwanted.en);
    expect.soft(texts['zh-CN'], name).not.toMatch(unwanted['zh-CN']);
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
