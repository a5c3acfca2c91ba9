import { Hand, ShieldCheck, ShieldOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../locales/approvals';
import type { ChatProps } from '../../app/feature';
import { Button } from '../../ui/button';
import { opensMenu } from '../../ui/menu';
import { approvalsApi, LEVELS, useApprovals } from './approvals-store';

const ICONS = { ask: Hand, folder: ShieldCheck, full: ShieldOff };

export function LevelPicker({ chatId }: ChatProps): ReactNode {
  const current = useApprovals((chats) => chats[chatId]?.level);
  if (!current) return null;
  const items = LEVELS.map((level) => ({
    label: t(`level.${level}`),
    description: t(`about.${level}`),
    icon: ICONS[level],
    checked: level === current,
    run: () => void approvalsApi.setLevel({ chatId, level }),
  }));
  return (
    <Button
      small
      look="quiet"
      icon={ICONS[current]}
      title={t(`about.${current}`)}
      aria-label={t('levelButton', { level: t(`level.${current}`) })}

      className={current === 'full' ? 'text-warning!' : ''}
      {...opensMenu(t('levelMenu'), items)}
    >
      <span className={current === 'full' ? '' : '@max-lg:hidden'}>{t(`level.${current}`)}</span>
    </Button>
  );
}
