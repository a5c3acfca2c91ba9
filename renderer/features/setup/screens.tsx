import type { ReactNode } from 'react';
import { t as models } from '../../../locales/models';
import { t } from '../../../locales/setup';
import { Dialog } from '../../ui/dialog';
import { SignInSteps } from './sign-in-steps';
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

export interface ConnectRequest {
  /** Goes straight to this provider's sign-in. */
  provider?: { id: string; name: string };
  /** Goes straight to the form for a key. */
  forKey?: boolean;
  onConnected?: () => void;
}

export function ConnectDialog({
  provider,
  forKey,
  onConnected,
  onClose,
}: ConnectRequest & { onClose: () => void }): ReactNode {
  function finish(): void {
    onClose();
    onConnected?.();
  }
  return (
    <Dialog title={models('connectModel')} onClose={onClose} className="w-lg">
      {provider ? (
        <SignInSteps provider={provider} onCancel={onClose} onConnected={finish} />
      ) : (
        <WaysIn first={forKey ? 'key' : undefined} onConnected={finish} />
      )}
    </Dialog>
  );
}
