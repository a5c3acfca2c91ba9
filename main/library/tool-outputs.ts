import { createReadStream } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { entryAt, statOf } from '../common/disk';

/** How Pi names the file for an output that is too long for the chat. No other name is ever removed. */
const OUTPUT_NAME = /\bpi-(?:bash|powershell|mcp|codemode)-[\da-f]{16}\.\w+/g;

async function outputsNamedIn(file: string): Promise<Set<string>> {
  const paths = new Set<string>();
  for await (const line of createInterface({ input: createReadStream(file, 'latin1') }))
    for (const [name] of line.matchAll(OUTPUT_NAME)) paths.add(join(tmpdir(), name));
  return paths;
}

/** The outputs that Pi left in the system's temporary folder for this chat, less those that a copy of it names. */
export async function ownOutputs(file: string, everyChat: string[]): Promise<string[]> {
  const own = new Set<string>();
  let since = Infinity;
  for (const path of await outputsNamedIn(file)) {
    const stats = await entryAt(path);
    if (!stats?.isFile()) continue;
    own.add(path);
    since = Math.min(since, stats.mtimeMs);
  }
  for (const other of everyChat) {
    if (own.size === 0) break;
    const stats = other === file ? null : await statOf(other);
    if (stats && stats.ctimeMs >= since) for (const path of await outputsNamedIn(other)) own.delete(path);
  }
  return [...own];
}
