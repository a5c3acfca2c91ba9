import { ChevronDown, Plug, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { t } from '../../../locales/models';
import type { ChatProps } from '../../app/feature';
import { runAction } from '../../app/features';
import { Button } from '../../ui/button';
import { lazyDialog } from '../../ui/lazy-view';
import { ToolPopover } from '../composer/tool-popover';
import { useChatSetting, useModels, useNeedsModel } from './models-store';

const BUTTON_ID = 'model-button';

export const ModelPicker = lazyDialog(async () => (await import('./model-picker')).ModelPicker);
const useQuery = create<string>(() => '');

export function openModelPicker(query = ''): void {
  document.getElementById(BUTTON_ID)?.click();
  useQuery.setState(query);
}

export function ModelButton({ chatId }: ChatProps): ReactNode {
  const { named, model } = useChatSetting(chatId);
  const isListed = useModels(({ catalogue }) => catalogue !== null);
  const query = useQuery();
  if (useNeedsModel()) {
    return (
      <Button id={BUTTON_ID} small look="quiet" icon={Plug} onClick={() => runAction('connect-model')}>
        {t('noModelYet')}
      </Button>
    );
  }
  const name = model?.name ?? named?.id;
  const isGone = isListed && named && !model;
  return (
    <ToolPopover
      id={BUTTON_ID}
      popup={{
        label: t('chooseModel'),
        className: 'w-96 overflow-hidden',
        children: (close) => <ModelPicker chatId={chatId} firstQuery={query} close={close} />,
      }}
      icon={isGone ? TriangleAlert : undefined}
      aria-label={name ? t('modelButton', { name }) : t('chooseModel')}
      title={isGone ? t('modelGone') : model?.providerName}
      className="max-w-56 @max-sm:max-w-32"
      onClick={() => useQuery.setState('')}
    >
      <span className="truncate">{name ?? t('model')}</span>
      <ChevronDown size={13} aria-hidden />
    </ToolPopover>
  );
}
