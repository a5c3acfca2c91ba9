import { join } from 'node:path';
import type { ExportFormat, Extent } from '../../../preload/contract/library';
import { CURRENT_FORMAT, type Session } from '../reader/session';
import { documentOf } from './document';
import { asHtml } from './html';
import { newHeader, sessionLines } from './jsonl';
import { asMarkdown } from './markdown';
import { writePieces } from './write-pieces';

/** Saves the whole tree as a new session in a folder, under a name like Pi's own. */
export async function saveCopy(
  session: Session,
  folder: string,
  cwd: string,
  name = session.name,
): Promise<string> {
  const header = newHeader(cwd);
  const target = join(folder, `${header.timestamp.replace(/[:.]/g, '-')}_${header.id}.jsonl`);
  await writePieces(target, sessionLines(session, header, [...session.entries], name));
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
