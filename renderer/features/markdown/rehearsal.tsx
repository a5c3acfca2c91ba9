import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Markdown } from './markdown';

const SAMPLE = '## A\n\nB **c** `d` *e*.\n\n- F\n\n```\ng\n```\n\n| H |\n|---|\n| I |\n\nJ';

/** The first text drawn pays for compiling the reader's patterns and views, so one is drawn unseen. */
export function rehearseMarkdown(): void {
  const root = createRoot(document.createElement('div'));
  flushSync(() => root.render(<Markdown text={SAMPLE} streaming />));
  root.unmount();
}
