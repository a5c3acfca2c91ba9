import { readdirSync } from 'node:fs';
import path from 'node:path';
import { createJiti } from 'jiti';
import type { Plugin } from 'vite';
import { LOCALES, type Locale } from '../locales/catalogue';

type Texts = Partial<Record<Locale, string>>;

/** Every message in a folder of catalogues, by `file: id`. */
export async function readMessages(folder: string): Promise<[string, Texts][]> {
  const jiti = createJiti(path.join(folder, 'catalogue.ts'));
  const messages: [string, Texts][] = [];
  for (const file of readdirSync(folder).filter((name) => !name.endsWith('.test.ts'))) {
    const { t } = await jiti.import<{ t?: { catalogue: Record<string, Texts> } }>(path.join(folder, file));
    for (const [id, texts] of Object.entries(t?.catalogue ?? {})) messages.push([`${file}: ${id}`, texts]);
  }
  return messages;
}

/** The build checks no types, so this is what fails it when a translation is missing. */
export function cataloguePlugin(folder = path.resolve('locales')): Plugin {
  return {
    name: 'pinyon-catalogue',
    async buildStart() {
      const missing = (await readMessages(folder)).flatMap(([name, texts]) =>
        LOCALES.filter((locale) => !texts[locale]?.trim()).map((locale) => `${name} has no ${locale} text`),
      );
      if (missing.length > 0) throw new Error(missing.join('\n'));
    },
  };
}
