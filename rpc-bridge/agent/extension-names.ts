import { basename, dirname, extname, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ExtensionRef } from '../protocol/extensions';

const NAMELESS = new Set(['index', 'main', 'src', 'dist', 'lib', 'extension', 'extensions']);

export function isBuiltIn(path: string): boolean {
  return path.startsWith('builtin:');
}

/** Names an extension after its file or, when that is only `index.ts` or the like, its folder. */
export function extensionAt(path: string): ExtensionRef {
  if (isBuiltIn(path)) return { path, name: path.slice(path.indexOf(':') + 1) };
  const stem = basename(path, extname(path));
  const name = [...dirname(path).split(sep), stem].findLast((part) => !NAMELESS.has(part));
  return { path, name: name && !name.startsWith('.') && name !== 'agent' ? name : stem };
}

function mentions(text: string, path: string): boolean {
  return text.includes(path) || text.includes(pathToFileURL(path).href);
}

/** The extension that a stack trace or a message speaks of: by its entry file, or else by a file beside that. */
export function extensionIn(text: string, paths: string[]): ExtensionRef | null {
  const files = paths.filter((path) => !isBuiltIn(path));
  const lines = text.split('\n');
  const first = (matches: (line: string, path: string) => boolean): string | undefined =>
    lines.flatMap((line) => files.filter((path) => matches(line, path)))[0];
  const ownsFolder = (path: string): boolean => NAMELESS.has(basename(path, extname(path)));
  const found =
    first(mentions) ?? first((line, path) => ownsFolder(path) && mentions(line, dirname(path) + sep));
  return found ? extensionAt(found) : null;
}
