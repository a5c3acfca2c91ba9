// Instructions, skills and templates: Markdown files that the user writes in the app.
import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseDocument } from 'yaml';
import type { z } from 'zod';
import type { NewWriting, Outcome, Writing, WritingChange, WritingRef } from '../../protocol/abilities';
import { writeWholeSync } from '../../write-whole';
import type { Pi } from '../host';
import { refusalFor } from './pi-files';
import { findResources, listResources } from './resources';

/** Pi reads only the first of these that a folder has. */
const INSTRUCTION_FILES = ['AGENTS.override.md', 'AGENTS.md', 'AGENTS.MD', 'CLAUDE.md', 'CLAUDE.MD'];
const FRONT_MATTER = /^---\n(.*?\n)??---(?:\n+|$)/s;

async function pathOf(pi: Pi, cwd: string, target: WritingRef): Promise<string> {
  if (target.kind === 'instructions') {
    const folder = target.scope === 'user' ? pi.getAgentDir() : cwd;
    return INSTRUCTION_FILES.map((name) => join(folder, name)).find(existsSync) ?? join(folder, 'AGENTS.md');
  }
  const resource = (await findResources(pi, cwd))[target.kind].find(({ path }) => path === target.path);
  if (resource?.metadata.origin !== 'top-level') throw new Error(`Not one of your own files: ${target.path}`);
  return resource.path;
}

function open(path: string, kind: WritingRef['kind']) {
  const bytes = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
  const whole = new TextDecoder().decode(bytes).replaceAll('\r\n', '\n');
  const head = kind === 'instructions' ? null : FRONT_MATTER.exec(whole);
  const fields = parseDocument(head?.[1] ?? '');
  const description = fields.errors[0] ? '' : fields.get('description');
  const line = fields.errors[0]?.linePos?.[0].line;
  const writing: Writing = {
    path,
    description: typeof description === 'string' ? description.trim() : '',
    text: whole.slice(head?.[0].length),
    digest: createHash('sha256').update(bytes).digest('hex'),
    fault: isUtf8(bytes) && !fields.errors[0] ? null : { file: path, line: line ? line + 1 : null },
  };
  function save({ description, text }: Pick<Writing, 'description' | 'text'>): void {
    if (description !== writing.description) fields.set('description', description);
    const content = fields.contents ? `---\n${fields.toString({ lineWidth: 0 })}---\n\n${text}` : text;
    writeWholeSync(path, bytes.includes('\r\n') ? content.replaceAll('\n', '\r\n') : content);
  }
  return { writing, fields, save };
}

export async function readWriting(pi: Pi, cwd: string, target: WritingRef): Promise<Writing> {
  return open(await pathOf(pi, cwd, target), target.kind).writing;
}

export async function saveWriting(
  pi: Pi,
  cwd: string,
  change: z.infer<typeof WritingChange>,
): Promise<Outcome> {
  const { writing, save } = open(await pathOf(pi, cwd, change.target), change.target.kind);
  if (writing.fault) return refusalFor(writing.fault);
  if (writing.digest !== change.digest) return { kind: 'changed-meanwhile' };
  save(change);
  return null;
}

export async function createWriting(
  pi: Pi,
  { kind, name, ...words }: z.infer<typeof NewWriting>,
): Promise<Outcome> {
  const folder = join(pi.getAgentDir(), kind);
  const path = kind === 'skills' ? join(folder, name, 'SKILL.md') : join(folder, `${name}.md`);
  const { items } = await listResources(pi, pi.getAgentDir());
  const isTaken = existsSync(path) || items.some((item) => item.kind === kind && item.name === name);
  if (isTaken) return { kind: 'name-taken', details: name };
  const { fields, save } = open(path, kind);
  if (kind === 'skills') fields.set('name', name);
  save(words);
  return null;
}
