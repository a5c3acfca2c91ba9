import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import type { Evidence } from '../../preload/contract/approval-request';
import { outlineOfCells } from '../../preload/contract/office-outline';
import type { ToolCall } from '../../rpc-bridge/protocol/gate';
import { statOf, realLocation } from '../common/disk';
import { pathOf } from './judge/tools';

const LARGEST_SHOWN = 2_000_000;

const Write = z.object({ path: z.string(), content: z.string() });
const Edit = z.object({
  path: z.string(),
  edits: z.array(z.object({ oldText: z.string(), newText: z.string() })),
});

/** Empty for a file that is missing, null for one that cannot be shown. */
async function textAt(path: string): Promise<string | null> {
  const stats = await statOf(path);
  if (!stats) return '';
  const bytes = stats.isFile() && stats.size <= LARGEST_SHOWN ? await readFile(path).catch(() => null) : null;
  return bytes && isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : null;
}

/** The whole file afterwards; null unless each edit has exactly one place of its own, since Pi matches more loosely. */
function edited(text: string, edits: z.infer<typeof Edit>['edits']): string | null {
  const placed = edits
    .map((edit) => ({ ...edit, at: text.indexOf(edit.oldText) }))
    .sort((a, b) => a.at - b.at);
  let [result, from] = ['', 0];
  for (const { oldText, newText, at } of placed) {
    if (at < from || text.includes(oldText, at + 1)) return null;
    result += text.slice(from, at) + newText;
    from = at + oldText.length;
  }
  return result + text.slice(from);
}

async function changesOf(call: ToolCall, home: string): Promise<Evidence | null> {
  const write = call.name === 'write' ? Write.safeParse(call.input).data : undefined;
  const edit = call.name === 'edit' ? Edit.safeParse(call.input).data : undefined;
  if (!write && !edit) return officeChangesOf(call, home);
  const path = await realLocation(pathOf(call, home));
  const before = await textAt(path);
  const after = write ? write.content : edited(before ?? '', edit?.edits ?? []);
  const changes =
    after === null
      ? (edit?.edits ?? []).map(({ oldText, newText }) => ({ before: oldText, after: newText }))
      : [{ before: before ?? '', after }];
  return { kind: 'changes', path, changes, replacesUnseen: !!write && before === null };
}

/** An office file is not text, so its card shows what is put in it. */
async function officeChangesOf(call: ToolCall, home: string): Promise<Evidence | null> {
  if (call.source !== null || !/^(write|edit)_(document|spreadsheet)$/.test(call.name)) return null;
  const isEdit = call.name.startsWith('edit');
  const named = pathOf(call, home);
  const path = await realLocation(
    isEdit ? (await (await import('../office/plan')).planEdit(named)).target : named,
  );
  const after = outlineOfCells(call.input) ?? Write.safeParse(call.input).data?.content ?? '';
  const edits = Edit.safeParse(call.input).data?.edits ?? [{ oldText: '', newText: after }];
  const changes = edits.map(({ oldText, newText }) => ({ before: oldText, after: newText }));
  return { kind: 'changes', path, changes, replacesUnseen: !isEdit && !!(await statOf(path)) };
}

/** Exactly what a call would do: its command, its diff or else its input. */
export async function evidenceOf(call: ToolCall, home: string): Promise<Evidence> {
  const { name, input } = call;
  if ((name === 'bash' || name === 'powershell') && typeof input.command === 'string') {
    return { kind: 'command', text: input.command };
  }
  const changes = await changesOf(call, home).catch(() => null);
  const lines = Object.entries(input).map(
    ([key, value]) => `${key}: ${typeof value === 'string' ? value : JSON.stringify(value, null, 2)}`,
  );
  return changes ?? { kind: 'input', text: lines.join('\n') };
}
