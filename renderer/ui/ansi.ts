// oxlint-disable no-control-regex -- control characters are the subject here
import Anser from 'anser';
import type { CSSProperties } from 'react';

/** Titles and links, cursor moves, character sets, a sequence cut off at the end, and bare control characters. */
const ESCAPES =
  /\x1b[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)?|\x1b\[[0-?]*[ -/]*[@-~]?|\x1b[ -/]*[0-~]?|[\0-\x07\v\f\x0e-\x1f\x7f-\x9f]/g;
const STYLE = /\x1b\[[\d;]*m/g;
const IS_STYLE = /^\x1b\[[\d;]*m$/;
/** Output with more changes of style than this loses its colours, to stay quick. */
const MOST_SPANS = 4000;

/** What a terminal would be left showing, with only the style codes still in it. */
function settle(text: string): string {
  const styled = text.replaceAll(ESCAPES, (escape) =>
    IS_STYLE.test(escape) ? escape : /^\x1b\[[01]?G$/.test(escape) ? '\r' : '',
  );
  if (!/[\r\b]/.test(styled)) return styled;
  return styled
    .split('\n')
    .map((line) => {
      // A progress bar redraws its line after each carriage return; the last drawing stays.
      const drawings = line.split('\r');
      const last = drawings.findLastIndex((drawing) => drawing.replaceAll(STYLE, '') !== '');
      return drawings
        .map((drawing, index) => (index === last ? drawing : (drawing.match(STYLE)?.join('') ?? '')))
        .join('');
    })
    .join('\n')
    .replaceAll(/(\x1b\[[\d;]*m)|[^\n\b]?[\b]/gu, '$1');
}

export function withoutAnsi(text: string): string {
  return settle(text).replaceAll(STYLE, '');
}

export function ansiSpans(text: string): { text: string; style?: CSSProperties }[] {
  const settled = settle(text);
  const styles = settled.match(STYLE)?.length ?? 0;
  if (styles === 0 || styles > MOST_SPANS) return [{ text: settled.replaceAll(STYLE, '') }];
  return Anser.ansiToJson(settled, { remove_empty: true }).map((span) => ({
    text: span.content,
    style: styleOf(span),
  }));
}

function styleOf({ fg, bg, decorations }: Anser.AnserJsonEntry): CSSProperties {
  const has = (decoration: Anser.DecorationName): boolean => decorations.includes(decoration);
  return {
    // A program picks colours for one background. We keep the hue and hold the lightness where it reads on ours.
    color: fg
      ? `light-dark(oklch(from rgb(${fg}) min(l, 0.46) min(c, 0.15) h), oklch(from rgb(${fg}) max(l, 0.78) min(c, 0.13) h))`
      : has('dim')
        ? 'var(--color-muted)'
        : undefined,
    backgroundColor: bg ? `rgb(${bg}, 0.16)` : undefined,
    fontWeight: has('bold') ? 600 : undefined,
    fontStyle: has('italic') ? 'italic' : undefined,
    textDecoration: has('underline') ? 'underline' : has('strikethrough') ? 'line-through' : undefined,
  };
}
