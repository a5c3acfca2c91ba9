import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { ShownQuestion } from '../../preload/contract/question';
import { questionApi } from './api';
import { QuestionView } from './question-view';

const container = document.getElementById('root');
const root = container && createRoot(container);

/** Draws at once rather than at the next frame, which a hidden window may never get. */
function show(shown: ShownQuestion | null): void {
  flushSync(() => root?.render(shown && <QuestionView key={shown.question.id} {...shown} />));
  if (!shown) return;
  document.title = shown.question.asker;
  document.querySelector<HTMLElement>('[data-autofocus]')?.focus();
  void questionApi.drawn({ id: shown.question.id, height: naturalHeight() });
}

function naturalHeight(): number {
  if (!container) return 0;
  container.style.height = 'auto';
  const { height } = container.getBoundingClientRect();
  container.style.height = '';
  return height;
}

/** The first drawing costs several times a later one, so it is spent while nobody waits. */
function rehearse(): void {
  const form = { kind: 'input', placeholder: '', text: '' } as const;
  const question = { id: '', asker: '', title: document.title, message: '', form };
  show({ question, origin: document.title });
  show(null);
}

rehearse();
questionApi.on('changed', show);
// The height is measured in the font that will be shown.
void document.fonts
  .load('1em "Inter Variable"')
  .then(() => questionApi.current())
  .then(show);
