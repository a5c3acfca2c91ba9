import type { Source } from '../../../preload/contract/converter';
import type { Made } from '../../../preload/contract/workshop';
import type { OfficeInput } from '../../../rpc-bridge/protocol/office-service';
import { MistakeError } from './mistake-error';
import { childrenNamed, make, OfficePackage, setText } from './office-package';
import { type WordChange, wordChanges } from './word-changes';

type Edit = OfficeInput<'edit_document'>['edits'][number];

const TEXT_PARTS = /^word\/(document\d*|header\d+|footer\d+|footnotes|endnotes)\.xml$/;
/** What a run shows besides its text. A line break inside a paragraph is told apart from a new paragraph. */
const SIGNS: Record<string, string> = { tab: '\t', br: '\v', cr: '\v', noBreakHyphen: '-' };
/** A paragraph that holds one of these stays, even with no text. */
const WORTH_KEEPING =
  'sectPr, drawing, pict, object, br, fldChar, bookmarkStart, bookmarkEnd, commentReference, footnoteReference, endnoteReference, del, oMath';

/** A text box inside a paragraph has paragraphs of its own. */
function piecesOf(paragraph: Element): Element[] {
  return Array.from(paragraph.querySelectorAll('r > :is(t, tab, br, cr, noBreakHyphen)')).filter(
    (piece) => piece.closest('p') === paragraph && !piece.closest('del, moveFrom') && !isPageBreak(piece),
  );
}

const isPageBreak = (piece: Element): boolean =>
  /page|column/.test(piece.getAttributeNS(piece.namespaceURI, 'type') ?? '');
const textOfPiece = ({ localName, textContent }: Element): string => SIGNS[localName] ?? textContent;
const textOf = (paragraph: Element): string => piecesOf(paragraph).map(textOfPiece).join('');

/** Of the same length, without the differences that nobody sees or types. */
function plain(text: string): string {
  return text
    .replaceAll(/[\s\u00A0]/g, ' ')
    .replaceAll(/[‘’]/g, "'")
    .replaceAll(/[“”]/g, '"');
}

function placesOf(text: string, wanted: string): number[] {
  const [within, sought] = [plain(text), plain(wanted)];
  const places: number[] = [];
  for (let at = within.indexOf(sought); at >= 0; at = within.indexOf(sought, at + sought.length))
    places.push(at);
  return places;
}

/** What takes the place of each character from `start` on. Words that stay keep their own formatting. */
function replaceIn(characters: string[], start: number, changes: WordChange[]): void {
  let at = start;
  let replaced: number | undefined;
  for (const { added, removed, value } of changes) {
    if (added) {
      const home = replaced ?? Math.max(start, at - 1);
      const isBefore = replaced === undefined && at === start;
      characters[home] = isBefore ? value + characters[home] : characters[home] + value;
      continue;
    }
    if (removed) characters.fill('', at, at + value.length);
    replaced = removed ? at : undefined;
    at += value.length;
  }
}

/** Returns the marks at which new paragraphs begin. */
function rewrite(piece: Element, text: string): Element[] {
  const marks: Element[] = [];
  const made = text
    .split(/([\t\n\v])/)
    .filter(Boolean)
    .map((part) => {
      const element = make(piece, part === '\t' ? 'tab' : part === '\n' || part === '\v' ? 'br' : 't');
      if (element.localName === 't') setText(element, part);
      if (part === '\n') marks.push(element);
      return element;
    });
  piece.replaceWith(...made);
  return marks;
}

/** Moves what follows the mark into a new paragraph of the same look. Inside a link or field it stays a line break. */
function splitAt(mark: Element): void {
  const run = mark.parentElement;
  const paragraph = run?.parentElement;
  if (!run || paragraph?.localName !== 'p') return;
  const rest = document.createRange();
  rest.setStartAfter(mark);
  rest.setEnd(paragraph, paragraph.childNodes.length);
  const next = make(paragraph, 'p');
  next.append(rest.extractContents());
  const copyOf = (parent: Element, name: string): Node[] =>
    childrenNamed(parent, name).map((each) => each.cloneNode(true));
  next.firstElementChild?.prepend(...copyOf(run, 'rPr'));
  next.prepend(...copyOf(paragraph, 'pPr'));
  // A section ends with its last paragraph.
  paragraph.querySelector(':scope > pPr > sectPr')?.remove();
  paragraph.after(next);
  mark.remove();
}

function change(
  paragraph: Element,
  oldText: string,
  changes: WordChange[],
): { before: string; after: string } {
  const before = textOf(paragraph);
  const characters = before.split('');
  for (const start of placesOf(before, oldText)) replaceIn(characters, start, changes);
  let at = 0;
  const marks = piecesOf(paragraph).flatMap((piece) => {
    const old = textOfPiece(piece);
    const text = characters.slice(at, (at += old.length)).join('');
    return text === old ? [] : rewrite(piece, text);
  });
  marks.toReversed().forEach(splitAt);
  const after = characters.join('');
  // A table cell must end with a paragraph.
  const hasCompany = [paragraph.previousElementSibling, paragraph.nextElementSibling].some(
    (each) => each?.localName === 'p',
  );
  if (after === '' && hasCompany && !paragraph.querySelector(WORTH_KEEPING)) paragraph.remove();
  return { before, after };
}

export async function editWord(file: Source, edits: Edit[]): Promise<Made> {
  const parts = await OfficePackage.open(file, 'word');
  const paragraphs = (): { part: string; paragraph: Element }[] =>
    parts.names
      .filter((name) => TEXT_PARTS.test(name))
      .flatMap((part) =>
        Array.from(parts.root(part).querySelectorAll('p'), (paragraph) => ({ part, paragraph })),
      );
  const changes = edits.flatMap((edit) => {
    const found = paragraphs()
      .map((each) => ({ ...each, count: placesOf(textOf(each.paragraph), edit.oldText).length }))
      .filter(({ count }) => count > 0);
    // Word keeps a second copy of each text box, for older programs.
    const times = found.reduce(
      (sum, { paragraph, count }) => sum + (paragraph.closest('Fallback') ? 0 : count),
      0,
    );
    const quoted = JSON.stringify(edit.oldText.slice(0, 200));
    if (times === 0)
      throw new MistakeError(
        `Could not find ${quoted}. Read the file, and quote text from one paragraph or table cell, without Markdown marks.`,
      );
    if (times > 1 && !edit.all)
      throw new MistakeError(
        `${quoted} occurs ${times} times. Quote more of its paragraph, or set all=true.`,
      );
    const words = wordChanges(edit.oldText, edit.newText.replaceAll(/\r?\n(?:\r?\n)?/g, '\n'));
    return found.map(({ part, paragraph }) => {
      parts.change(part);
      return change(paragraph, edit.oldText, words);
    });
  });
  const side = (which: 'before' | 'after'): string =>
    changes.map((each) => each[which] && `${each[which].replaceAll('\v', '\n')}\n`).join('');
  return {
    kind: 'made',
    bytes: parts.save(),
    notes: [`Paragraphs changed: ${changes.length}.`],
    change: { before: side('before'), after: side('after') },
  };
}
