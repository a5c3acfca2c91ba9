import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';

async function namesIn(file: string, names: string[]): Promise<Set<string>> {
  const overlap = Math.max(...names.map(({ length }) => length));
  const found = new Set<string>();
  let text = '';
  for await (const piece of createReadStream(file, { encoding: 'utf8', highWaterMark: 1 << 20 })) {
    text = text.slice(-overlap) + String(piece);
    for (const name of names) if (text.includes(name)) found.add(name);
  }
  return found;
}

/** Looks in the files themselves, since the index has no tool's output. The names must need no escape in JSON. */
export async function lastToMention(
  files: string[],
  names: string[],
  since: number,
): Promise<Record<string, string>> {
  const dated = await Promise.all(
    files.map(async (file) => ({ file, time: (await stat(file).catch(() => null))?.mtimeMs ?? -1 })),
  );
  const holders: Record<string, string> = {};
  for (const { file } of dated.filter(({ time }) => time >= since).toSorted((a, b) => b.time - a.time)) {
    const left = names.filter((name) => !holders[name]);
    if (left.length === 0) break;
    for (const name of await namesIn(file, left).catch(() => [])) holders[name] = file;
  }
  return holders;
}
