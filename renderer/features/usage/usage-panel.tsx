import type { ReactNode } from 'react';
import { t } from '../../../locales/usage';
import { isWorking } from '../../../preload/contract/chat-state';
import { useChat } from '../../app/chat-store';
import { focusComposer } from '../../app/draft-store';
import type { ChatProps } from '../../app/feature';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { compact } from './compact';

interface UsagePanelProps extends ChatProps {
  tokens: number | null;
  /** Of the model's context; unknown when the model is gone. */
  size: number | undefined;
  cost: string;
  close: () => void;
}

export function UsagePanel({ chatId, tokens, size, cost, close }: UsagePanelProps): ReactNode {
  const working = useChat(chatId, isWorking);
  const isKnown = tokens !== null && !!size;
  return (
    <div className="flex flex-col gap-3">
      <Figure
        name={t('context')}
        value={isKnown ? t('share', { share: tokens / size }) : ''}
        note={isKnown ? t('tokens', { tokens, size }) : t('afterNextAnswer')}
      />
      <Figure name={t('cost')} value={cost} note={t('costHint')} />
      <Form
        className="flex flex-col gap-2 border-t pt-3"
        onSubmit={(field) => {
          void compact(chatId, field('instructions'));
          close();
          focusComposer();
        }}
      >
        <p className="text-xs text-muted">{t(working ? 'compactLater' : 'compactHint')}</p>
        <div className="flex gap-2">
          <input
            autoFocus
            name="instructions"
            aria-label={t('instructions')}
            placeholder={t('instructions')}
            className="field h-8 min-w-0"
          />
          <Button type="submit" disabled={working}>
            {t('compact')}
          </Button>
        </div>
      </Form>
    </div>
  );
}

function Figure({ name, value, note }: { name: string; value: string; note: string }): ReactNode {
  return (
    <div>
      <p className="flex justify-between font-medium">
        <span>{name}</span>
        <span className="tabular-nums">{value}</span>
      </p>
      <p className="text-xs text-muted">{note}</p>
    </div>
  );
}
