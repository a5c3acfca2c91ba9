import { Wrench } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../../locales/abilities';
import type { Preset } from '../../../rpc-bridge/protocol/tool-choice';
import type { ChatProps } from '../../app/feature';
import { Button } from '../../ui/button';
import { openSettings } from '../settings/settings-store';
import { abilitiesApi } from './api';

/** Says so in words only when the chat is held back. */
export function ToolsButton({ chatId }: ChatProps): ReactNode {
  const [preset, setPreset] = useState<Preset>('usual');
  useEffect(() => {
    const read = (): void => void abilitiesApi.preset({ chatId }).then(setPreset, () => {});
    read();
    return abilitiesApi.on('toolsChanged', read);
  }, [chatId]);
  const label = t('toolsButton', { preset: t(`preset.${preset}`) });
  return (
    <Button
      small
      look="quiet"
      icon={Wrench}
      aria-label={label}
      title={label}
      onClick={() => openSettings('tools')}
    >
      {preset !== 'usual' && t(`preset.${preset}`)}
    </Button>
  );
}
