import type { MarkedToken, Token, Tokens } from 'marked';
import { formulaAt, textOf } from '../../../preload/contract/markdown/block-rules';

export type ListItem = { checked: boolean | undefined; blocks: Block[] };
export type ListBlock = { kind: 'list'; start: number | undefined; items: ListItem[] };
export type TableBlock = { kind: 'table'; align: Tokens.Table['align']; header: string[]; rows: string[][] };
export type CodeBlock = { kind: 'code'; language: string; lines: string[]; closed: boolean };

/** Plain data, in which `text` is still Markdown, except in a `literal`. */
export type Block =
  | { kind: 'paragraph'; text: string }
  | { kind: 'heading'; depth: number; text: string }
  | { kind: 'literal'; text: string }
  | { kind: 'maths'; tex: string }
  | { kind: 'rule' }
  | { kind: 'quote'; blocks: Block[] }
  | ListBlock
  | TableBlock
  | CodeBlock;

/** Our own token, from `inline-rules.ts`. */
type MathsToken = { type: 'maths'; raw: string; text: string; display: boolean };
export type KnownToken = MarkedToken | MathsToken;

export function known(tokens: Token[]): KnownToken[] {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- marked types extension tokens as `any`
  return tokens as KnownToken[];
}

/** Lists and quotes nested deeper are shown as written: the browser's layout recurses, and can overflow its stack. */
const DEEPEST = 16;

export function toBlocks(tokens: Token[], depth = 0): Block[] {
  return known(tokens).flatMap((token) => toBlock(token, depth) ?? []);
}

function toBlock(token: KnownToken, depth: number): Block | undefined {
  if (depth >= DEEPEST && (token.type === 'list' || token.type === 'blockquote')) return literal(token.raw);
  if (token.type === 'paragraph' || token.type === 'text')
    return { kind: 'paragraph', text: token.text.trim() };
  if (token.type === 'heading') return { kind: 'heading', depth: token.depth, text: token.text };
  if (token.type === 'html') {
    const formula = formulaAt(token.raw);
    return formula?.closed ? { kind: 'maths', tex: formula.tex.trim() } : literal(token.raw);
  }
  if (token.type === 'hr') return { kind: 'rule' };
  if (token.type === 'blockquote') return { kind: 'quote', blocks: toBlocks(token.tokens, depth + 1) };
  if (token.type === 'code') return toCode(token);
  if (token.type === 'list') return toList(token, depth);
  if (token.type === 'table') {
    return {
      kind: 'table',
      align: token.align,
      header: cellTexts(token.header),
      rows: token.rows.map(cellTexts),
    };
  }
  const text = token.type === 'def' ? textOf(token) : undefined;
  return text ? { kind: 'paragraph', text } : undefined;
}

function literal(text: string): Block {
  return { kind: 'literal', text: text.trimEnd() };
}

function cellTexts(cells: Tokens.TableCell[]): string[] {
  return cells.map((cell) => cell.text);
}

function toList(token: Tokens.List, depth: number): ListBlock {
  const items = token.items.map((item) => {
    const blocks = toBlocks(item.tokens, depth + 1);
    const [first] = blocks;
    // In a loose list marked writes the box back into the text.
    if (item.task && item.loose && first?.kind === 'paragraph') first.text = first.text.slice(3).trimStart();
    return { checked: item.checked, blocks };
  });
  return { kind: 'list', start: token.start === '' ? undefined : token.start, items };
}

function toCode(token: Tokens.Code): CodeBlock {
  const source = token.raw.trim();
  const fence = token.codeBlockStyle === 'indented' ? undefined : /^(?:`+|~+)/.exec(source)?.[0];
  const lastLine = source.slice(source.lastIndexOf('\n') + 1 || source.length).trim();
  return {
    kind: 'code',
    language: /^[\w#+.-]{1,30}/.exec(token.lang ?? '')?.[0].toLowerCase() ?? '',
    lines: token.text.replace(/\n$/, '').split('\n'),
    closed: fence === undefined || (lastLine.startsWith(fence) && /^(?:`+|~+)$/.test(lastLine)),
  };
}
