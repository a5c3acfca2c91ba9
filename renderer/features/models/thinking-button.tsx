import { Brain } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../locales/models';
import type { ChatProps } from '../../app/feature';
import { Button } from '../../ui/button';
import { opensMenu } from '../../ui/menu';
import { showToast } from '../../ui/toast';
import { chatModel, setupApi, useChatSetting } from './models-store';

const BUTTON_ID = 'thinking-button';

/** Takes a level by Pi's name or ours, as in `/thinking high`, and otherwise offers them all. */
export function chooseThinking(chatId: string, typed = ''): void {
  const wanted = typed.trim().toLowerCase();
  const level = chatModel(chatId)?.thinkingLevels.find(
    (name) => name === wanted || t(`level.${name}`).toLowerCase() === wanted,
  );
  if (level) return void setupApi.chooseThinkingLevel({ chatId, level });
  const button = document.getElementById(BUTTON_ID);
  if (button) button.click();
  else showToast({ message: t('noThinking') });
}

export function ThinkingButton({ chatId }: ChatProps): ReactNode {
  const { model, thinkingLevel } = useChatSetting(chatId);
  if (!model || model.thinkingLevels.length < 2) return null;
  const items = model.thinkingLevels.map((level) => ({
    label: t(`level.${level}`),
    checked: level === thinkingLevel,
    run: () => void setupApi.chooseThinkingLevel({ chatId, level }),
  }));
  return (
    <Button
      id={BUTTON_ID}
      small
      look="quiet"
      icon={Brain}
      aria-label={t('thinkingButton', { level: t(`level.${thinkingLevel}`) })}

      title={t('thinkingHint')}
      {...opensMenu(t('thinking'), items)}
    >
      <span className="@max-xl:hidden">{t(`level.${thinkingLevel}`)}</span>
    </Button>
  );
}
