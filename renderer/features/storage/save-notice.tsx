import type { ReactNode } from 'react';
import { create } from 'zustand';
import { t } from '../../../locales/recovery';
import type { StorageFaults, storageService } from '../../../preload/contract/storage';
import { mainProcess } from '../../app/connection';
import { Button } from '../../ui/button';
import { DismissButton, Notice } from '../../ui/notice';
import { openSettings } from '../settings/settings-store';

const useFaults = create<StorageFaults & { dismissed: string[] }>(() => ({
  unsaved: null,
  unread: [],
  dismissed: [],
}));

export function followSaveFaults(): void {
  const storage = mainProcess.use<typeof storageService>('storage');
  const note = (faults: StorageFaults): void => useFaults.setState(faults);
  storage.on('faultsChanged', note);
  void storage.faults().then(note);
}

export function SaveNotice(): ReactNode {
  const { unsaved, unread, dismissed } = useFaults();
  const news = unread.filter((file) => !dismissed.includes(file.path));
  if (unsaved === null && news.length === 0) return null;
  return (
    <div role="alert" className="flex flex-col gap-2">
      {unsaved !== null && <Notice tone="warning" message={t('cannotSave')} details={unsaved} />}
      {[...Map.groupBy(news, ({ cause }) => cause)].map(([cause, files]) => {
        const paths = files.map(({ path }) => path);
        return (
          <Notice key={cause} tone="warning" message={t(cause)} details={paths.join('\n')}>
            <Button small onClick={() => openSettings('general')}>
              {t('openSettings')}
            </Button>
            <DismissButton onClick={() => useFaults.setState({ dismissed: [...dismissed, ...paths] })} />
          </Notice>
        );
      })}
    </div>
  );
}
