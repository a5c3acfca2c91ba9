import type { ReactNode } from 'react';
import { create } from 'zustand';
import { t as common } from '../../../locales/common';
import { t } from '../../../locales/recovery';
import type { StorageFaults, storageService } from '../../../preload/contract/storage';
import { mainProcess } from '../../app/connection';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';

const useFaults = create<StorageFaults & { dismissed: number }>(() => ({
  unsaved: null,
  unread: [],
  dismissed: 0,
}));

export function followSaveFaults(): void {
  const storage = mainProcess.use<typeof storageService>('storage');
  const note = (faults: StorageFaults): void => useFaults.setState(faults);
  storage.on('faultsChanged', note);
  void storage.faults().then(note);
}

export function SaveNotice(): ReactNode {
  const { unsaved, unread, dismissed } = useFaults();
  const news = unread.slice(dismissed);
  if (unsaved === null && !news[0]) return null;
  return (
    <div role="alert" className="flex flex-col gap-2">
      {unsaved !== null && <Notice tone="warning" message={t('cannotSave')} details={unsaved} />}
      {news[0] && (
        <Notice tone="warning" message={t(news[0].cause)} details={news.map(({ path }) => path).join('\n')}>
          <Button small onClick={() => useFaults.setState({ dismissed: unread.length })}>
            {common('dismiss')}
          </Button>
        </Notice>
      )}
    </div>
  );
}
