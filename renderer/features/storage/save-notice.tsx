import type { ReactNode } from 'react';
import { create } from 'zustand';
import { t } from '../../../locales/recovery';
import type { storageService } from '../../../preload/contract/storage';
import { mainProcess } from '../../app/connection';
import { Notice } from '../../ui/notice';

const useSaving = create<{ fault: string | null }>(() => ({ fault: null }));

export function followSaveFaults(): void {
  const storage = mainProcess.use<typeof storageService>('storage');
  const note = (fault: string | null): void => useSaving.setState({ fault });
  storage.on('faultChanged', note);
  void storage.fault().then(note);
}

export function SaveNotice(): ReactNode {
  const { fault } = useSaving();
  if (fault === null) return null;
  return (
    <div role="alert">
      <Notice tone="warning" message={t('cannotSave')} details={fault} />
    </div>
  );
}
