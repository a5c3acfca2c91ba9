import { type Fields, fieldsOf, stringOf } from '../../../preload/contract/fields';
import { t } from '../../../locales/chat-export';
import type { Extent } from '../../../preload/contract/library';
import { readMessage } from '../../../preload/contract/message-blocks';
import type { OutlineEntry } from '../../../preload/contract/transcript';
import { blocksOf, payloadOf, textOf } from '../reader/entry-body';
import { pictureType } from '../reader/pictures';
import type { Session } from '../reader/session';

/** A chat as a document, before it is given the form of Markdown or HTML. */
export type Piece =
  | { type: 'title' | 'branch' | 'speaker'; text: string }
  /** `plain` is shown as it was typed; `note` is ours, such as a step that Pi took. */
  | { type: 'markdown' | 'plain' | 'note' | 'output'; text: string }
  | { type: 'picture'; url: string };

function* picturesIn(record: Fields): Generator<Piece> {
  for (const block of blocksOf(record)) {
    if (block.type !== 'image') continue;
    const data = stringOf(block.data).replace(/[^\w+/=-]/g, '');
    yield { type: 'picture', url: `data:${pictureType(block)};base64,${data}` };
  }
}

function* piecesOf({ kind }: OutlineEntry, record: Fields): Generator<Piece> {
  const text = textOf(record);
  const payload = payloadOf(record);
  if (kind === 'user') {
    const { words, blocks } = readMessage(text);
    yield { type: 'plain', text: words };
    for (const { name } of blocks) yield { type: 'note', text: t('attached', { name }) };
  } else if (kind === 'command') {
    yield { type: 'output', text: `$ ${stringOf(payload.command)}\n${text}` };
  } else if (kind !== 'tool-result') {
    yield { type: 'markdown', text };
  }
  for (const block of blocksOf(record)) {
    if (block.type !== 'toolCall') continue;
    const { path, command } = fieldsOf(block.arguments);
    const subject = stringOf(path ?? command).replace(/\s+/g, ' ');
    yield { type: 'note', text: t(subject ? 'usedOn' : 'used', { tool: stringOf(block.name), subject }) };
  }
  if (payload.stopReason === 'error') {
    yield {
      type: 'note',
      text: t('failed', { reason: stringOf(payload.errorMessage).replace(/\s+/g, ' ') }),
    };
  }
  yield* picturesIn(record);
}

function speakerOf({ kind }: OutlineEntry): string {
  if (kind === 'user' || kind === 'command') return t('you');
  if (kind === 'compaction' || kind === 'branch-summary') return t('summary');
  return kind === 'extension' ? t('extension') : t('pi');
}

/** The chosen branch, then each other one from where it parts from those before it. */
function branchesOf(session: Session, { wholeTree, leafId }: Extent): OutlineEntry[][] {
  const chosen = session.branch(leafId);
  if (!wholeTree) return [chosen];
  const branches = [chosen];
  const inChosen = new Set(chosen);
  const byLastId = new Map<string | null, OutlineEntry[]>();
  for (const entry of session.entries) {
    if (inChosen.has(entry)) continue;
    const branch = byLastId.get(entry.parentId) ?? [];
    if (branch.push(entry) === 1) branches.push(branch);
    byLastId.delete(entry.parentId);
    byLastId.set(entry.id, branch);
  }
  return branches;
}

export function* documentOf(session: Session, extent: Extent): Generator<Piece> {
  yield { type: 'title', text: session.title || t('untitled') };

  const questionAt = new Map<string | null, string | undefined>();
  for (const { id, parentId, kind, preview } of session.entries) {
    questionAt.set(id, kind === 'user' ? preview : questionAt.get(parentId));
  }

  for (const [position, branch] of branchesOf(session, extent).entries()) {
    const shown = session.shownAmong(branch);
    if (position > 0 && shown.length > 0) {
      const question = questionAt.get(branch[0]?.parentId ?? null);
      yield { type: 'branch', text: question ? t('branchAfter', { question }) : t('branchFromStart') };
    }
    let speaker = '';
    for (const entry of shown) {
      if (speaker !== speakerOf(entry)) yield { type: 'speaker', text: (speaker = speakerOf(entry)) };
      for (const piece of piecesOf(entry, session.record(entry.id) ?? {})) {
        if (piece.type === 'picture' || piece.text.trim()) yield piece;
      }
    }
  }
}
