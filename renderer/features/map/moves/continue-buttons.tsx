import { ChevronDown, CornerDownRight, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../../locales/map';
import { useChat } from '../../../app/chat-store';
import { focusComposer } from '../../../app/draft-store';
import type { ChatProps } from '../../../app/feature';
import { Button, IconButton } from '../../../ui/button';
import { opensMenu } from '../../../ui/menu';
import { Spinner } from '../../../ui/spinner';
import { stop } from '../../composer/sending';
import { useMap } from '../map-store';
import { moveChat } from './move';

/** "Continue from here" with its choice of a summary, and the progress of either. */
export function ContinueButtons({
  chatId,
  entryId,
  onMoved = focusComposer,
}: ChatProps & { entryId: string; onMoved?: () => void }): ReactNode {
  const moving = useMap((store) => store.moving[chatId]);
  const summarising = useChat(chatId, ({ activity }) => activity.kind === 'compacting');
  const go = (summarize: boolean): void =>
    void moveChat(chatId, { kind: 'continue', entryId, summarize }, onMoved);
  if (moving?.kind === 'continue' && moving.summarize) {
    return (
      <span role="status" className="flex items-center gap-2">
        <Spinner />
        {t('summarising')}
        <Button small disabled={!summarising} onClick={() => void stop(chatId)}>
          {t('stopSummary')}
        </Button>
      </span>
    );
  }
  const items = [{ label: t('continueWithSummary'), icon: ScrollText, run: () => go(true) }];
  return (
    <span className="flex gap-px">
      <Button small look="primary" aria-busy={!!moving} className="rounded-r-none" onClick={() => go(false)}>
        {moving ? <Spinner size={15} /> : <CornerDownRight size={15} aria-hidden />}
        {t('continueHere')}
      </Button>
      <IconButton
        small
        look="primary"
        icon={ChevronDown}
        label={t('waysToContinue')}

        className="rounded-l-none"
        {...opensMenu(t('waysToContinue'), items)}
      />
    </span>
  );
}
