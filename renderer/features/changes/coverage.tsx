import { useState, type ReactNode } from 'react';
import { gapText, limitValues, t } from '../../../locales/changes';
import type { ChatProps } from '../../app/feature';
import { useLoaded } from '../../ui/use-loaded';
import { WhenLoaded } from '../../ui/when-loaded';
import { changesApi } from './changes-store';

function Gaps({ chatId }: ChatProps): ReactNode {
  return (
    <WhenLoaded loaded={useLoaded(() => changesApi.gaps({ chatId }), { subject: chatId })}>
      {(gaps) => (
        <ul className="flex flex-col gap-1.5 wrap-anywhere select-text">
          {gaps.length === 0 && <li>{t('allCovered')}</li>}
          {gaps.map(({ name, gap }) => (
            <li key={name}>
              {name}
              <span className="block text-xs text-muted">{gapText(gap)}</span>
            </li>
          ))}
        </ul>
      )}
    </WhenLoaded>
  );
}

/** The folder is walked only once this is opened. */
export function Coverage({ chatId }: ChatProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="w-fit rounded text-muted">{t('coverage')}</summary>
      <div className="mt-1.5 flex flex-col gap-2 pl-3">
        <p className="text-xs text-muted">{t('limits', limitValues())}</p>
        {isOpen && <Gaps chatId={chatId} />}
      </div>
    </details>
  );
}
