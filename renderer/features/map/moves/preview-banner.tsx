import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../../locales/map';
import type { ChatProps } from '../../../app/feature';
import { Button } from '../../../ui/button';
import { showLatest } from '../../conversation/view-store';
import { useMapCoversChat, useTurns } from '../map-store';
import { ContinueButtons } from './continue-buttons';

export function PreviewBanner({ chatId, leafId }: ChatProps & { leafId: string }): ReactNode {
  const { turnOf, path } = useTurns(chatId);
  const turn = turnOf.get(leafId);
  // A map that covers the chat offers the same buttons itself.
  if (useMapCoversChat()) return null;
  return (
    <section
      aria-label={t('preview')}
      className="flex flex-wrap items-center gap-x-4 gap-y-2 rounded-xl border border-warning/40 bg-warning-soft px-3.5 py-2.5"
    >
      <div className="flex min-w-0 flex-1 basis-64 gap-2.5">
        <Eye size={15} aria-hidden className="mt-0.5 text-warning" />
        <p>
          <strong className="block font-semibold">
            {t(turn && path.has(turn) ? 'previewEarlier' : 'previewOther')}
          </strong>
          <span className="text-muted">{t('previewHint')}</span>
        </p>
      </div>
      <div className="ml-auto flex flex-wrap justify-end gap-2">
        <Button small onClick={() => showLatest(chatId)}>
          {t('leavePreview')}
        </Button>
        <ContinueButtons chatId={chatId} entryId={leafId} />
      </div>
    </section>
  );
}
