import type { ReactNode } from 'react';
import { t as models } from '../../../locales/models';
import { t } from '../../../locales/setup';
import { Dialog } from '../../ui/dialog';
import { WaysIn } from './ways-in';

export function Welcome(): ReactNode {
  return (
    <div className="mx-auto flex w-full max-w-md flex-col gap-6">
      <div className="flex flex-col gap-1.5 text-center">
        <h2 className="text-xl font-semibold">{t('welcome')}</h2>
        <p className="text-base text-balance text-muted">{t('welcomeHint')}</p>
      </div>
      <WaysIn />
    </div>
  );
}

export function ConnectDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title={models('connectModel')} onClose={onClose}>
      <WaysIn onConnected={onClose} />
    </Dialog>
  );
}
