import { useEffect, useState, type KeyboardEvent, type ReactNode } from 'react';
import { t as common } from '../../locales/common';
import { t } from '../../locales/dialogs';
import type { Reply, ShownQuestion } from '../../preload/contract/question';
import { withoutAnsi } from '../ui/ansi';
import { AnsiText } from '../ui/ansi-text';
import { Button } from '../ui/button';
import { FilteredList } from '../ui/filtered-list';
import { useSecondsUntil } from '../ui/use-seconds-until';
import { questionApi } from './api';

export function QuestionView({ question, origin }: ShownQuestion): ReactNode {
  const { id, form, message, endsAt } = question;
  const [heading = '', ...moreLines] = question.title.trim().split('\n');
  const body = [moreLines.join('\n').replace(/^\n+/, ''), message].filter(Boolean).join('\n\n');
  const [text, setText] = useState('text' in form ? form.text : '');
  const reply = (given: Reply): void => void questionApi.reply({ id, reply: given });
  const submit = (): void => reply({ kind: 'written', text });

  useEffect(() => {
    const cancelOnEscape = ({ key, isComposing }: globalThis.KeyboardEvent): void => {
      if (key === 'Escape' && !isComposing) void questionApi.reply({ id, reply: { kind: 'cancelled' } });
    };
    window.addEventListener('keydown', cancelOnEscape);
    return () => window.removeEventListener('keydown', cancelOnEscape);
  }, [id]);

  const field = {
    'data-autofocus': true,
    'aria-label': t('yourAnswer'),
    'aria-describedby': 'heading',
    dir: 'auto',
    value: text,
    onChange({ target }: { target: { value: string } }) {
      setText(target.value);
      void questionApi.typed({ id, text: target.value });
    },
    onKeyDown({ key, nativeEvent, ctrlKey, metaKey }: KeyboardEvent) {
      // Enter in an empty field may have been meant for the chat.
      const sends = form.kind === 'editor' ? ctrlKey || metaKey : text !== '';
      if (key === 'Enter' && sends && !nativeEvent.isComposing) submit();
    },
  };

  return (
    <main className="flex h-full flex-col gap-3 border border-line-strong bg-raised p-5">
      <div className="flex max-h-96 min-h-12 flex-col gap-1 overflow-auto wrap-anywhere select-text">
        <p className="text-xs text-muted">{origin}</p>
        <h1 id="heading" dir="auto" className="text-base font-semibold">
          <AnsiText text={heading || question.asker} />
        </h1>
        {body && (
          <p className="whitespace-pre-wrap">
            <AnsiText text={body} />
          </p>
        )}
      </div>
      {form.kind === 'input' && (
        <input {...field} placeholder={withoutAnsi(form.placeholder)} className="field" />
      )}
      {form.kind === 'editor' && (
        <textarea {...field} rows={12} className="field min-h-16 grow resize-none" />
      )}
      {form.kind === 'select' && (
        <div className="flex max-h-88 min-h-24 grow flex-col">
          <FilteredList
            cautious
            label={t('choices')}
            placeholder={t('typeToFilter')}
            items={[...form.options.entries()]}
            textOf={([, option]) => withoutAnsi(option)}
            draw={([, option]) => (
              <span className="wrap-anywhere whitespace-pre-wrap">
                <AnsiText text={option} />
              </span>
            )}
            onPick={([index]) => reply({ kind: 'chosen', index })}
          />
        </div>
      )}
      {endsAt && <Countdown endsAt={endsAt} />}
      <div className="mt-auto flex flex-wrap justify-end gap-2 pt-1">
        <Button
          look="quiet"
          className="mr-auto -ml-3"
          data-autofocus={form.kind === 'confirm' || undefined}
          onClick={() => reply({ kind: 'later' })}
        >
          {t('decideLater')}
        </Button>
        <Button onClick={() => reply({ kind: 'cancelled' })}>{common('cancel')}</Button>
        {form.kind === 'confirm' &&
          [form.no, form.yes].map((label, index) => (
            <Button
              key={label}
              // oxlint-disable-next-line jsx-a11y/no-access-key -- the same keys as in the system's box
              accessKey={/&(\w)/.exec(label)?.[1]}
              onClick={() => reply({ kind: 'confirmed', yes: index === 1 })}
            >
              {label.replace(/\(&\w\)|&/, '')}
            </Button>
          ))}
        {'text' in form && (
          <Button look="primary" className="min-w-18" onClick={submit}>
            {t('ok')}
          </Button>
        )}
      </div>
    </main>
  );
}

function Countdown({ endsAt }: { endsAt: number }): ReactNode {
  const seconds = useSecondsUntil(endsAt);
  return <p className="text-xs text-muted">{t('closesIn', { seconds })}</p>;
}
