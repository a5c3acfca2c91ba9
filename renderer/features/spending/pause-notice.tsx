import type { ReactNode } from 'react';
import { t } from '../../../locales/spending';
import type { ChatProps } from '../../app/feature';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { stop } from '../composer/sending';
import { openSettings } from '../settings/settings-store';
import { formatCost } from '../usage/usage';
import { spendingApi, usePauses } from './spending-store';

export function PauseNotice({ chatId }: ChatProps): ReactNode {
  const pause = usePauses((pauses) => pauses[chatId]);
  if (!pause) return null;
  const limit = formatCost(pause.limit);
  return (
    <div role="alert">
      <Notice tone="warning" message={t(`reached.${pause.scope}`, { spent: formatCost(pause.spent), limit })}>
        <Button small look="quiet" onClick={() => openSettings('spending')}>
          {t('changeLimits')}
        </Button>
        <Button small onClick={() => void stop(chatId)}>
          {t('endHere')}
        </Button>
        <Button small look="primary" onClick={() => void spendingApi.allowMore({ chatId })}>
          {t('allowMore', { limit })}
        </Button>
      </Notice>
    </div>
  );
}
