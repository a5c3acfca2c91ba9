import { MessageCircleQuestion } from 'lucide-react';
import type { ReactNode } from 'react';
import { t as common } from '../../../locales/common';
import { t } from '../../../locales/dialogs';
import type { Widget } from '../../../preload/contract/dialogs';
import type { ChatProps } from '../../app/feature';
import { AnsiText } from '../../ui/ansi-text';
import { Button } from '../../ui/button';
import { dialogsApi, useSurface } from './dialogs-store';
import { Problems } from './problems';

export function AboveComposer({ chatId }: ChatProps): ReactNode {
  return (
    <>
      <ParkedQuestion chatId={chatId} />
      <Problems chatId={chatId} />
      <Widgets chatId={chatId} placement="aboveEditor" />
    </>
  );
}

export function BelowComposer({ chatId }: ChatProps): ReactNode {
  const statuses = useSurface(chatId, 'statuses') ?? [];
  return (
    <>
      <Widgets chatId={chatId} placement="belowEditor" />
      {statuses.length > 0 && (
        <ul aria-label={t('status')} className="flex flex-wrap gap-x-4 px-3.5 text-xs text-muted">
          {statuses.map(({ key, text }) => (
            <li key={key} className="truncate select-text">
              <AnsiText text={text} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function ParkedQuestion({ chatId }: ChatProps): ReactNode {
  const parked = useSurface(chatId, 'parked');
  if (!parked) return null;
  return (
    <section
      aria-label={t('waitingQuestion')}
      className="flex flex-wrap items-center gap-x-2.5 gap-y-2 rounded-xl bg-accent-soft px-3.5 py-2.5"
    >
      <MessageCircleQuestion size={15} aria-hidden className="text-accent" />
      <div className="min-w-0 flex-1 basis-56">
        <p className="line-clamp-2 font-medium wrap-anywhere">
          <AnsiText text={parked.title} />
        </p>
        <p className="text-xs text-muted">
          {t('isWaiting', { asker: parked.asker })}
          {parked.behind > 0 && ` · ${t('moreWaiting', { count: parked.behind })}`}
        </p>
      </div>
      <Button small look="quiet" onClick={() => void dialogsApi.cancel({ chatId })}>
        {common('cancel')}
      </Button>
      <Button small look="primary" onClick={() => void dialogsApi.resume({ chatId })}>
        {t('answer')}
      </Button>
    </section>
  );
}

function Widgets({ chatId, placement }: ChatProps & Pick<Widget, 'placement'>): ReactNode {
  return useSurface(chatId, 'widgets')
    ?.filter((widget) => widget.placement === placement)
    .map(({ key, lines }) => (
      <section
        key={key}
        aria-label={t('widget', { key })}
        className="max-h-44 shrink-0 overflow-auto rounded-xl bg-sunken px-3.5 py-2.5 font-mono text-xs/5 wrap-anywhere whitespace-pre-wrap select-text"
      >
        <AnsiText text={lines.join('\n')} />
      </section>
    ));
}
