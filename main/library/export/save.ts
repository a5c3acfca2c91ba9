import { join } from 'node:path';
import type { ExportFormat, Extent } from '../../../preload/contract/library';
import { IMPORTED } from '../../../rpc-bridge/protocol/imported';
import { CURRENT_FORMAT, type Session } from '../reader/session';
import { documentOf } from './document';
import { asHtml } from './html';
import { newHeader, sessionLines } from './jsonl';
import { asMarkdown } from './markdown';
import { writePieces } from './write-pieces';

function fileFor(folder: string, { timestamp, id }: { timestamp: string; id: string }): string {
  return join(folder, `${timestamp.replace(/[:.]/g, '-')}_${id}.jsonl`);
}

export interface CopyOptions {
  name?: string;
  isImport?: boolean;
}

/** Saves the whole tree as a new session in a folder, under a name like Pi's own. */
export async function saveCopy(
  session: Session,
  folder: string,
  cwd: string,
  { name = session.name, isImport = false }: CopyOptions = {},
): Promise<string> {
  const header = newHeader(cwd);
  const target = fileFor(folder, header);
  const added = isImport ? { [IMPORTED]: true } : {};
  await writePieces(target, sessionLines(session, header, [...session.entries], name, added));
  return target;
}

/** Saves the way to one entry as a new session, as Pi's own fork does: same ids, and the labels that it has now. */
export async function saveBranch(
  session: Session,
  folder: string,
  { source, leafId, name }: { source: string; leafId: string; name: string },
): Promise<string> {
  const header = { ...newHeader(session.cwd), parentSession: source };
  const branch = session.branch(leafId);
  const ids = new Set(branch.map(({ id }) => id));
  if (!ids.has(leafId)) throw new Error('This turn is no longer in the chat');
  // A label hangs wherever the chat stood when it was set, which may be on another branch.
  const latestLabels = new Map(
    session.entries.flatMap((entry) => (entry.label ? [[entry.label.targetId, entry] as const] : [])),
  );
  for (const [targetId, entry] of latestLabels) {
    if (ids.has(targetId) && !ids.has(entry.id))
      branch.push({ ...entry, parentId: branch.at(-1)?.id ?? null });
  }
  const target = fileFor(folder, header);
  await writePieces(target, sessionLines(session, header, branch, name));
  return target;
}

export function saveExport(
  session: Session,
  target: string,
  format: Exclude<ExportFormat, 'pdf'>,
  extent: Extent,
): Promise<void> {
  if (format !== 'jsonl') {
    const write = format === 'html' ? asHtml : asMarkdown;
    return writePieces(target, write(documentOf(session, extent)));
  }
  const header = { ...newHeader(session.cwd), ...session.header, version: CURRENT_FORMAT };
  const entries = extent.wholeTree ? [...session.entries] : session.branch(extent.leafId);
  return writePieces(target, sessionLines(session, header, entries, session.name));
}
