import type { ReactNode } from 'react';
import { create } from 'zustand';
import { t as common } from '../../../locales/common';
import { t } from '../../../locales/recovery';
import type { libraryHealthService } from '../../../preload/contract/library-health';
import { mainProcess } from '../../app/connection';
import { focusComposer } from '../../app/draft-store';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';

const health = mainProcess.use<typeof libraryHealthService>('library-health');
const useHealth = create(() => ({ isFailing: false }));

export function followLibraryHealth(): void {
  const note = (isFailing: boolean): void => useHealth.setState({ isFailing });
  health.on('failingChanged', note);
  void health.isFailing().then(note);
}

function restart(): void {
  void health.restart();
  focusComposer();
}

export function useLibraryFails(): boolean {
  return useHealth(({ isFailing }) => isFailing);
}

export function LibraryNotice(): ReactNode {
  if (!useLibraryFails()) return null;
  return (
    <div role="alert">
      <Notice tone="error" message={t('libraryFails')}>
        <Button small onClick={restart}>
          {common('tryAgain')}
        </Button>
      </Notice>
    </div>
  );
}
