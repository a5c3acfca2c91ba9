import { render } from 'katex';
import 'katex/dist/katex.min.css';

const LONGEST = 4000;
/** Defined macros can multiply a short formula a thousandfold. */
const DEFINES_MACRO = /\\(?:[gex]?def|(?:future)?let|(?:re)?newcommand|providecommand)(?![a-z])/i;

/** False if the formula is broken or too large to typeset without holding up the window. */
export function typeset(tex: string, element: HTMLElement, displayMode: boolean): boolean {
  const defines = DEFINES_MACRO.test(tex);
  if (tex.length > (defines ? LONGEST / 10 : LONGEST)) return false;
  try {
    render(tex, element, {
      displayMode,
      strict: 'ignore',
      trust: false,
      maxSize: 20,
      maxExpand: defines ? 30 : 1000,
    });
    return true;
  } catch {
    return false;
  }
}
