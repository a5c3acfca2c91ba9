import { Eye } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { t } from '../../../locales/abilities';
import type { ChatProps } from '../../app/feature';
import { Button } from '../../ui/button';
import { CopyButton } from '../../ui/copy-button';
import { Dialog } from '../../ui/dialog';
import { abilitiesApi } from './api';
import { useListing } from './use-listing';

const TEXT = 'rounded-xl bg-sunken p-3 font-mono text-xs wrap-anywhere whitespace-pre-wrap select-text';

function Briefing({ chatId }: ChatProps): ReactNode {
  const { data, status } = useListing(useCallback(() => abilitiesApi.briefing({ chatId }), [chatId]));
  if (!data) return status;
  return (
    <>
      <p className="text-muted">{t(data.asSent ? 'briefingSent' : 'briefingAhead')}</p>
      <section aria-label={t('activeTools')}>
        <h3 className="mb-1 font-semibold">{t('activeTools')}</h3>
        {data.tools.length === 0 && <p className="text-muted">{t('noTools')}</p>}
        {data.tools.map(({ name, description }) => (
          <details key={name}>
            <summary className="w-fit rounded py-1 font-mono text-xs">{name}</summary>
            <pre className={TEXT}>{description}</pre>
          </details>
        ))}
      </section>
      <section aria-label={t('systemPrompt')}>
        <div className="mb-1 flex items-center justify-between">
          <h3 className="font-semibold">{t('systemPrompt')}</h3>
          <CopyButton text={data.systemPrompt} />
        </div>
        <pre className={TEXT}>{data.systemPrompt}</pre>
      </section>
    </>
  );
}

export function BriefingButton({ chatId }: ChatProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        small
        look="quiet"
        icon={Eye}
        className="h-auto! min-h-7 max-w-full text-left whitespace-normal!"
        onClick={() => setOpen(true)}
      >
        {t('showBriefing')}
      </Button>
      {open && (
        <Dialog title={t('briefing')} onClose={() => setOpen(false)} className="h-160 w-2xl">
          <Briefing chatId={chatId} />
        </Dialog>
      )}
    </>
  );
}
