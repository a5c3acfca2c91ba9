import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { projectRoot } from './run';

type LockFile = { packages: Record<string, { version: string; license?: string }> };

/**
 * The licence of every installed package. That is more than the app holds, but it leaves out nothing that the
 * bundler put in a worker, or that Pi put in its own bundle.
 */
export function thirdPartyNotices(): string {
  const { packages } = JSON.parse(
    readFileSync(path.join(projectRoot, 'package-lock.json'), 'utf8'),
  ) as LockFile;
  const licensed = Object.entries(packages).flatMap(
    ([location, { version, license = 'no licence named' }]) => {
      const folder = path.join(projectRoot, location);
      if (!location || !existsSync(folder)) return [];
      const texts = readdirSync(folder, { withFileTypes: true })
        .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
        .map((entry) => readFileSync(path.join(folder, entry.name), 'utf8').trim());
      const name = `${location.split('node_modules/').at(-1)} ${version} (${license})`;
      return { name, text: texts.join('\n\n') };
    },
  );
  const namesByText = new Map<string, string[]>();
  for (const { name, text } of licensed) namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
  const notices = [...namesByText].map(([text, names]) => `${names.join('\n')}\n\n${text}`);
  return ['Pinyon is built from, or with, the packages below.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`);
}
