import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Markdown } from './markdown';

const SAMPLE = '## A\n\nB **c** `d` *e*.\n\n- F\n\n```\ng\n```\n\n| H |\n|---|\n| I |\n\nJ';

/** The first text drawn pays for compiling the reader's patterns and views, so one is drawn unseen. */
export function rehearseMarkdown(): void {
  const root = createRoot(document.createElement('div'));
  // V8 compiles a pattern once for Latin text and once for all other text.
  for (const text of [SAMPLE, SAMPLE.replaceAll(/[A-Z]/g, '字')])
    flushSync(() => root.render(<Markdown text={text} streaming />));
  root.unmount();
}
