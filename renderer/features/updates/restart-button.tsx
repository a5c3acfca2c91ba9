import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../locales/updates';
import { isWorking } from '../../../preload/contract/chat-state';
import { useChats } from '../../app/chat-store';
import { Button } from '../../ui/button';
import { updatesApi } from './updates-store';

export function RestartButton(): ReactNode {
  const isBusy = useChats(({ chats }) => Object.values(chats).some(isWorking));
  return (
    <div className="flex flex-col gap-1">
      <Button icon={RefreshCw} disabled={isBusy} onClick={() => void updatesApi.restart()}>
        {t('restart')}
      </Button>
      {isBusy && <p className="max-w-56 text-xs text-muted">{t('stillWorking')}</p>}
    </div>
  );
}
