import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../../../locales/attachments';
import { t as common } from '../../../../locales/common';
import type { CaptureSource } from '../../../../preload/contract/attachments';
import type { ChatProps } from '../../../app/feature';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Notice } from '../../../ui/notice';
import { useLoaded } from '../../../ui/use-loaded';
import { LoadFailure, Loading } from '../../../ui/when-loaded';
import { attachmentsApi } from '../api';
import { closeOverlay, showOverlay, useOverlay } from '../overlay-store';

function labelOf(source: CaptureSource, all: CaptureSource[]): string {
  if (!source.isScreen) return source.name;
  const screens = all.filter(({ isScreen }) => isScreen);
  return screens.length === 1
    ? t('wholeScreen')
    : t('numberedScreen', { number: screens.indexOf(source) + 1 });
}

const loadSources = () => attachmentsApi.captureSources();

/** Runs `onNothing` if nothing was captured. */
async function markUp(chatId: string, id: string | null, onNothing: () => void): Promise<void> {
  const { overlay } = useOverlay.getState();
  const screenshot = await attachmentsApi.capture({ id }).catch(() => null);
  // The user may have closed the dialog meanwhile.
  if (useOverlay.getState().overlay !== overlay) return;
  if (screenshot) showOverlay({ kind: 'mark-up', chatId, subject: { screenshot } });
  else onNothing();
}

export function CaptureDialog({ chatId }: ChatProps): ReactNode {
  const loaded = useLoaded(loadSources);
  const [isCapturing, setCapturing] = useState(false);
  const [gone, setGone] = useState(false);
  const sources = isCapturing ? undefined : loaded.value;

  useEffect(() => {
    if (sources === 'system-asks') void markUp(chatId, null, closeOverlay);
  }, [sources, chatId]);

  function choose(id: string): Promise<void> {
    setCapturing(true);
    return markUp(chatId, id, () => {
      setGone(true);
      setCapturing(false);
      loaded.reload();
    });
  }

  return (
    <Dialog title={t('takeScreenshot')} onClose={closeOverlay} className="w-2xl">
      {gone && <Notice tone="warning" message={t('windowGone')} />}
      {(sources === undefined || sources === 'system-asks') && loaded.failure === undefined && <Loading />}
      <LoadFailure loaded={loaded} />
      {sources === 'not-allowed' && (
        <Notice tone="warning" message={t('captureNotAllowed')}>
          <Button small onClick={loaded.reload}>
            {common('tryAgain')}
          </Button>
        </Notice>
      )}
      {Array.isArray(sources) && (
        <>
          <p className="text-muted">{t('chooseSource')}</p>
          <div className="grid grid-cols-[repeat(auto-fill,minmax(11rem,1fr))] gap-2">
            {sources.map((source, index) => (
              <button
                key={source.id}
                type="button"
                autoFocus={index === 0}
                onClick={() => void choose(source.id)}
                className="rounded-xl border p-2 hover:bg-hover"
              >
                <img
                  src={source.thumbnail}
                  alt=""
                  className="aspect-[8/5] w-full rounded-md bg-sunken object-contain"
                />
                <span className="mt-1.5 block truncate">{labelOf(source, sources)}</span>
              </button>
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}
