import { stripVTControlCharacters as plain } from 'node:util';
import type { MessageBoxOptions } from 'electron';
import { t as common } from '../../locales/common';
import { t } from '../../locales/dialogs';
import type { Question, Reply, ShownQuestion } from '../../preload/contract/question';

// A message box cannot scroll, so more than this would push its buttons off the screen.
const MOST_CHARACTERS = 1200;
const MOST_LINES = 20;
const MOST_OPTIONS = 3;
const LONGEST_OPTION = 30;

export function fitsMessageBox({ title, message, form }: Question): boolean {
  const text = plain(`${title}\n${message}`);
  if (text.length > MOST_CHARACTERS || text.split('\n').length > MOST_LINES) return false;
  if (form.kind !== 'select') return form.kind === 'confirm';
  const labels = form.options.map(plain);
  return (
    labels.length > 0 &&
    labels.length <= MOST_OPTIONS &&
    labels.every((label) => label.trim() !== '' && label.length <= LONGEST_OPTION && !label.includes('\n'))
  );
}

function choicesOf({ form }: Question): { label: string; reply: Reply }[] {
  if (form.kind === 'confirm') {
    return [
      { label: form.yes, reply: { kind: 'confirmed', yes: true } },
      { label: form.no, reply: { kind: 'confirmed', yes: false } },
    ];
  }
  const options = form.kind === 'select' ? form.options : [];
  return options.map((option, index) => ({
    // A single & would mark an access key.
    label: plain(option).replaceAll('&', '&&'),
    reply: { kind: 'chosen', index },
  }));
}

/** The box for a question, and what each of its buttons replies. */
export function messageBoxFor(
  { question, origin }: ShownQuestion,
  now: number,
): { options: MessageBoxOptions; replies: Reply[] } {
  const buttons = [
    ...choicesOf(question),
    { label: t('decideLater'), reply: { kind: 'later' } as const },
    { label: common('cancel'), reply: { kind: 'cancelled' } as const },
  ];
  const [heading = '', ...rest] = plain(question.title).trim().split('\n');
  const closing = question.endsAt && t('closesIn', { seconds: Math.ceil((question.endsAt - now) / 1000) });
  const paragraphs = [rest.join('\n').replace(/^\n+/, ''), plain(question.message), origin, closing];
  return {
    options: {
      type: 'question',
      title: question.asker,
      message: heading,
      detail: paragraphs.filter(Boolean).join('\n\n'),
      buttons: buttons.map(({ label }) => label),
      // Only the asker knows which answer is harmless, so Enter gives none.
      defaultId: buttons.length - 2,
      cancelId: buttons.length - 1,
      noLink: true,
      normalizeAccessKeys: true,
    },
    replies: buttons.map(({ reply }) => reply),
  };
}
