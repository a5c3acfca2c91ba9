import { t } from '../../../../locales/map';
import { modelNameIn, useModels } from '../../models/models-store';
import { extentOf, scaleAt, type Scale, type Size } from '../picture/camera';
import { linesTo, startY } from '../picture/lines';
import type { MapNode } from '../tree/fold';
import { currentNode, type Layout } from '../tree/layout';
import { excerptOf, factsOf, nameOf, shortNameOf } from '../wording';

export const INKS = [
  'canvas',
  'raised',
  'sunken',
  'ink',
  'muted',
  'line-strong',
  'accent',
  'accent-soft',
  'on-accent',
] as const;

/** What a drawing needs from the page. */
export interface Pen {
  inks: Record<string, string>;
  font: string;
  measure: (text: string, size: number) => number;
}

/** More rows than this are drawn as titles rather than cards. */
const MOST_CARD_ROWS = 60;
const PADDING = 12;
const graphemes = new Intl.Segmenter();

/** XML cannot hold control characters or half a surrogate pair at all. */
function escaped(text: string): string {
  return text
    .toWellFormed()
    .replaceAll(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ')
    .replaceAll(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function wrap(text: string, width: number, most: number, measure: (text: string) => number): string[] {
  const lines: string[] = [];
  let line = '';
  for (const { segment } of graphemes.segment(text)) {
    if (measure(`${line}${segment}…`) > width) {
      if (lines.length === most - 1) return [...lines, `${line.trimEnd()}…`];
      const cut = line.lastIndexOf(' ') + 1 || line.length;
      lines.push(line.slice(0, cut).trimEnd());
      line = line.slice(cut);
    }
    line += segment;
  }
  return line ? [...lines, line] : lines;
}

function pill(pen: Pen, text: string, x: number, y: number, fill: string, ink: string): string {
  const width = pen.measure(text, 12) + 20;
  return (
    `<rect x="${x - width / 2}" y="${y - 10}" width="${width}" height="20" rx="10" fill="${pen.inks[fill]}"/>` +
    `<text x="${x}" y="${y + 4}" font-size="12" text-anchor="middle" fill="${pen.inks[ink]}">${escaped(text)}</text>`
  );
}

function box(pen: Pen, node: MapNode, scale: Scale, onPath: boolean): string {
  const [x, y] = [Math.round(node.lane * scale.lane), Math.round(node.row * scale.row)];
  if (node.folded)
    return pill(pen, nameOf(node), x, y, onPath ? 'accent-soft' : 'sunken', onPath ? 'accent' : 'muted');
  const [width, height] = [Math.round(scale.width), Math.round(scale.height)];
  const [left, top] = [x - width / 2, y - height / 2];
  const lines = (text: string, most: number, size: number): string[] =>
    wrap(text, width - 2 * PADDING, most, (part) => pen.measure(part, size));
  const write = (texts: string[], from: number, size: number, ink: string): string[] =>
    texts.map(
      (text, index) =>
        `<text x="${left + PADDING}" y="${top + from + index * 16}" font-size="${size}" fill="${pen.inks[ink]}">${escaped(text)}</text>`,
    );
  const dashes = ['question', 'answer', 'command'].includes(node.turn.kind) ? '' : ' stroke-dasharray="4 3"';
  const frame = `<rect x="${left}" y="${top}" width="${width}" height="${height}" rx="9" fill="${pen.inks.raised}" stroke="${pen.inks[onPath ? 'accent' : 'line-strong']}"${dashes}/>`;
  if (scale.detail !== 'cards')
    return frame + write(lines(shortNameOf(node.turn), 1, 12), 18, 12, 'ink').join('');
  const title = lines(nameOf(node), 2, 13);
  return [
    frame,
    ...write(title, 23, 13, 'ink'),
    ...write(lines(excerptOf(node.turn), 4 - title.length, 12), 26 + title.length * 16, 12, 'muted'),
    ...write(
      lines(factsOf(node.turn, modelNameIn(useModels.getState().catalogue)).join(' · '), 1, 12),
      height - 15,
      12,
      'muted',
    ),
  ].join('');
}

/** The whole map, folded as on screen, as a picture that stands on its own. */
export function mapAsSvg(layout: Layout, title: string, pen: Pen): Size & { svg: string } {
  const scale = scaleAt(layout.rows.length > MOST_CARD_ROWS ? 2.5 : 4, { layout, width: 0, height: 0 });
  const { left, right, top, bottom } = extentOf(layout, scale);
  const [width, height] = [Math.ceil(right - left), Math.ceil(bottom - top)];
  const { path } = layout.tree;
  const lines = (onPath: boolean, ink: string, weight: number): string =>
    `<path d="${linesTo(
      layout.nodes.filter(({ turn }) => path.has(turn) === onPath),
      scale,
    )}" fill="none" stroke="${pen.inks[ink]}" stroke-width="${weight}"/>`;
  const current = currentNode(layout);
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${left} ${top} ${width} ${height}" font-family="${escaped(pen.font)}">`,
    `<title>${escaped(title)}</title>`,
    `<rect x="${left}" y="${top}" width="${width}" height="${height}" fill="${pen.inks.canvas}"/>`,
    lines(false, 'line-strong', 1.5),
    lines(true, 'accent', 3),
    pill(pen, t('start'), 0, startY(scale), 'sunken', 'muted'),
    ...layout.nodes.map((node) => box(pen, node, scale, path.has(node.turn))),
    current
      ? pill(
          pen,
          t('youAreHere'),
          current.lane * scale.lane,
          current.row * scale.row + scale.height / 2 + 6,
          'accent',
          'on-accent',
        )
      : '',
    '</svg>',
  ].join('\n');
  return { svg, width, height };
}
