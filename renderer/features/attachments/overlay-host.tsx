import { Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../locales/attachments';
import { LIMITS, MEGABYTE } from '../../../preload/contract/attachment-limits';
import { lazyDialog } from '../../ui/lazy-view';
import { useOverlay } from './overlay-store';

const OverlayView = lazyDialog(async () => (await import('./overlay-view')).OverlayView);

export function OverlayHost(): ReactNode {
  const { overlay, dragging } = useOverlay();
  return (
    <>
      {overlay && <OverlayView overlay={overlay} />}
      {dragging && (
        <div className="pointer-events-none fixed inset-0 z-50 flex bg-canvas/95 p-4">
          <div className="flex flex-1 flex-col items-center justify-center gap-2 rounded-2xl border-2 border-dashed border-accent px-6 text-center">
            <Paperclip size={28} aria-hidden className="text-accent" />
            <p className="text-lg font-semibold">{t('dropHere')}</p>
            <p className="text-muted">
              {t('dropLimits', { files: LIMITS.files, megabytes: LIMITS.fileBytes / MEGABYTE })}
            </p>
          </div>
        </div>
      )}
    </>
  );
}
