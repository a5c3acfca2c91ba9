import { ChartColumn, FolderSearch, PenLine, Table } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../locales/greeting';
import { focusComposer, setDraftText, useDraft } from '../../app/draft-store';
import type { ChatProps } from '../../app/feature';
import { Button } from '../../ui/button';

const STARTERS = [
  ['look', FolderSearch],
  ['write', PenLine],
  ['budget', Table],
  ['explain', ChartColumn],
] as const;

/** A starter only fills the composer, so the user can change it before anything runs. */
export function Greeting({ chatId }: ChatProps): ReactNode {
  const hasText = useDraft(chatId).text !== '';
  return (
    <div className="flex flex-col items-center gap-6 text-center">
      <div className="flex flex-col gap-1.5">
        <h2 className="text-xl font-semibold">{t('greeting')}</h2>
        <p className="text-base text-balance text-muted">{t('hint')}</p>
      </div>
      <div className={`grid gap-2 min-[26rem]:grid-cols-2 ${hasText ? 'invisible' : ''}`}>
        {STARTERS.map(([name, icon]) => (
          <Button
            key={name}
            icon={icon}
            className="justify-start! border-line! font-normal! [&>svg]:text-accent"
            onClick={() => {
              setDraftText(chatId, t(`${name}Message`));
              focusComposer();
            }}
          >
            {t(name)}
          </Button>
        ))}
      </div>
    </div>
  );
}
