import { useMemo, type ReactNode } from 'react';
import { t } from '../../../locales/usage';
import { useChat } from '../../app/chat-store';
import type { ChatProps } from '../../app/feature';
import { useEntries } from '../../app/outline-store';
import { lazyView } from '../../ui/lazy-view';
import { showToast } from '../../ui/toast';
import { ToolPopover } from '../composer/tool-popover';
import { useChatModel } from '../models/models-store';
import { formatCost, usageOf } from './usage';

const BUTTON_ID = 'usage-button';
const NEARLY_FULL = 0.8;

const UsagePanel = lazyView(async () => (await import('./usage-panel')).UsagePanel);

export function showUsage(): void {
  const button = document.getElementById(BUTTON_ID);
  if (button) button.click();
  else showToast({ message: t('nothingYet') });
}

/** Read from the session file, so a chat has its meter without an agent. */
export function Meter({ chatId }: ChatProps): ReactNode {
  const entries = useEntries(chatId);
  const usage = useMemo(() => usageOf(entries), [entries]);
  const size = useChatModel(chatId)?.contextWindow;
  if (useChat(chatId, (chat) => chat.blank)) return null;

  const share = size && usage.tokens !== null ? usage.tokens / size : null;
  const cost = formatCost(usage.cost);
  const label = share === null ? t('meterUnknown', { cost }) : t('meter', { share, cost });
  return (
    <ToolPopover
      id={BUTTON_ID}
      popup={{
        label: t('usage'),
        area: 'top span-left',
        className: 'w-80 p-4',
        children: (close) => (
          <UsagePanel chatId={chatId} tokens={usage.tokens} size={size} cost={cost} close={close} />
        ),
      }}
      aria-label={label}
      title={label}
      className="ml-auto font-normal! tabular-nums"
    >
      <Ring share={share ?? 0} />
      {usage.cost > 0 && <span className="@max-sm:hidden">{cost}</span>}
    </ToolPopover>
  );
}

function Ring({ share }: { share: number }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 16 16" fill="none" strokeWidth={2.5} className="size-4 -rotate-90">
      <circle cx={8} cy={8} r={6} className="stroke-line-strong" />
      <circle
        cx={8}
        cy={8}
        r={6}
        pathLength={1}
        strokeDasharray={`${share} 1`}
        className={share < NEARLY_FULL ? 'stroke-accent' : 'stroke-warning'}
      />
    </svg>
  );
}
