import { unlessRunaway } from '../../../preload/contract/markdown/runaway';
import type { Links, Token } from 'marked';
import { known, toBlocks, type Block, type KnownToken } from './blocks';
import { lexBlocks } from './lexer';
import { sameData } from './same-data';

/** The part of a text that nothing appended to it can change. */
type Settled = Readonly<{
  length: number;
  blocks: Block[];
  links: Links;
  /** The finished items, rows or lines of a block that goes on, and the source that opens it again. */
  begun?: { block: Block; opening: string };
}>;

export type Reading = Readonly<{ text: string; blocks: Block[]; links: Links; settled: Settled }>;

const NO_LINKS = mergeLinks();
export const UNREAD: Reading = {
  text: '',
  blocks: [],
  links: NO_LINKS,
  settled: { length: 0, blocks: [], links: NO_LINKS },
};

/** Reads `source`. If it continues the previous text, only the open tail is lexed and finished blocks keep their identity. */
export function read(previous: Reading, source: string): Reading {
  const text = source.includes('\r') ? source.replaceAll(/\r\n?/g, '\n') : source;
  if (text === previous.text) return previous;
  // `startsWith` goes letter by letter, and takes milliseconds for a long reply.
  const { settled } = text.slice(0, previous.text.length) === previous.text ? previous : UNREAD;
  const tail = detach((settled.begun?.opening ?? '') + text.slice(settled.length));
  const lexed = unlessRunaway(tail, lexBlocks);
  const open: Block[] = lexed ? toBlocks(lexed.tokens) : [{ kind: 'literal', text: tail }];
  const blocks = settled.blocks.concat(resume(settled.begun?.block, open));
  const links =
    lexed && Object.keys(lexed.links).length > 0 ? mergeLinks(lexed.links, settled.links) : settled.links;
  return {
    text,
    blocks,
    links: sameData(links, previous.links) ? previous.links : links,
    settled: (lexed && settle(settled, text.length, tail, known(lexed.tokens), blocks)) ?? settled,
  };
}

/** V8 keeps a whole string alive for any slice of it, so each finished block would hold its own copy of the reply. */
function detach(slice: string): string {
  return ` ${slice}`.slice(1);
}

/** Later arguments win. There is no prototype, or `[constructor]` would be a link. */
function mergeLinks(...sets: Links[]): Links {
  const merged: Links = {};
  Object.setPrototypeOf(merged, null);
  for (const set of sets) Object.assign(merged, set);
  return merged;
}

function resume(begun: Block | undefined, open: Block[]): Block[] {
  const [next] = open;
  if (!begun) return open;
  if (begun.kind === 'list' && next?.kind === 'list')
    return open.with(0, { ...begun, items: begun.items.concat(next.items) });
  if (begun.kind === 'table' && next?.kind === 'table')
    return open.with(0, { ...begun, rows: begun.rows.concat(next.rows) });
  if (begun.kind === 'code' && next?.kind === 'code')
    return open.with(0, { ...next, lines: begun.lines.concat(next.lines) });
  return [begun, ...open];
}

/** Moves the settled mark to the last safe place in the tail. */
function settle(
  settled: Settled,
  textLength: number,
  tail: string,
  tokens: KnownToken[],
  blocks: Block[],
): Settled | undefined {
  // Offsets count from the end, since marked leaves a repeated definition out of its tokens.
  let start = tail.length;
  for (const [index, token] of [...tokens.entries()].toReversed()) {
    start -= token.raw.length;
    if (!tail.startsWith(token.raw, start)) return undefined;
    const rest = tail.slice(start);
    if (token.type === 'space' || (index > 0 && !isSureStart(tokens[index - 1], tail[start - 1], rest)))
      continue;

    const blockIndex = blocks.length - toBlocks(tokens.slice(index)).length;
    const part = finishedPart(token, blocks[blockIndex]);
    if (!part && index === 0) return undefined;
    return {
      length: textLength - rest.length + (part?.length ?? 0),
      blocks: blocks.slice(0, blockIndex),
      links: definedIn(tokens.slice(0, index), settled.links),
      ...(part && { begun: part }),
    };
  }
  return undefined;
}

/** A block's first lines decide whether it joins the one before: "1" may become "1.", and a table needs its second line. */
function isSureStart(before: Token | undefined, characterBefore: string | undefined, rest: string): boolean {
  if (characterBefore !== '\n' || before?.type === 'def') return false;
  return before?.type === 'space' ? rest.includes('\n') : rest.split('\n', 4).length === 4;
}

function definedIn(tokens: Token[], earlier: Links): Links {
  const source = tokens.map((token) => token.raw).join('');
  return source.includes(']:') ? mergeLinks(lexBlocks(source).links, earlier) : earlier;
}

const OPEN_PARTS = 3;

/** All but the last few items, rows or lines of a long block, with the length of their source. */
function finishedPart(
  token: KnownToken,
  block: Block | undefined,
): { block: Block; opening: string; length: number } | undefined {
  if (token.type === 'list' && block?.kind === 'list') {
    const rest = token.items
      .slice(-OPEN_PARTS)
      .map((item) => item.raw)
      .join('');
    const length = token.raw.trimEnd().length - rest.trimEnd().length;
    // A list that defines a link stays open as a whole, so that the definition is read again.
    if (
      token.items.length <= OPEN_PARTS ||
      !token.raw.startsWith(rest, length) ||
      /^[ \t\-*+>\d.)]*\[[^\]\n]+\]:/m.test(token.raw)
    )
      return undefined;
    return { block: { ...block, items: block.items.slice(0, -OPEN_PARTS) }, opening: '', length };
  }
  if (token.type === 'table' && block?.kind === 'table') {
    const part = leadingLines(token.raw, 2, token.rows.length - OPEN_PARTS);
    return part && { ...part, block: { ...block, rows: block.rows.slice(0, -OPEN_PARTS) } };
  }
  if (token.type === 'code' && block?.kind === 'code' && !block.closed) {
    const part = leadingLines(token.raw, 1, token.text.replace(/\n$/, '').split('\n').length - OPEN_PARTS);
    return part && { ...part, block: { ...block, lines: block.lines.slice(0, -OPEN_PARTS) } };
  }
  return undefined;
}

function leadingLines(
  source: string,
  openingLines: number,
  bodyLines: number,
): { opening: string; length: number } | undefined {
  if (bodyLines <= 0) return undefined;
  const lines = source.split('\n', openingLines + bodyLines);
  return { opening: `${lines.slice(0, openingLines).join('\n')}\n`, length: lines.join('\n').length + 1 };
}

/** A last line that so far holds only marks would flash as a heading or a stray backtick, so it waits for its text. */
export function withoutUnfinishedMarks(text: string): string {
  const lineStart = text.lastIndexOf('\n') + 1;
  return /^[ \t\-=*+_`~#>|:]+$/.test(text.slice(lineStart)) ? text.slice(0, lineStart) : text;
}

const MOST_LINES = 100_000;

/** Each line can cost a block, so what comes after too many is shown as it was written. */
export function endOfMarkdown(text: string): number {
  if (text.length <= MOST_LINES) return text.length;
  const lineEnd = /\r\n?|\n/g;
  for (let line = 0; line < MOST_LINES; line++) if (!lineEnd.test(text)) return text.length;
  return lineEnd.lastIndex;
}
