import { t } from '../../../locales/models';
import { onShownChat } from '../../app/chat-store';
import type { Feature } from '../../app/feature';
import { whenIdle } from '../../app/when-idle';
import { ModelButton, ModelPicker, openModelPicker } from './model-button';
import { connectModels } from './models-store';
import { chooseThinking, ThinkingButton } from './thinking-button';

export const feature: Feature = {
  actions: [
    {
      id: 'choose-model',
      label: t('chooseModel'),
      menu: 'chat',
      shortcut: 'CmdOrCtrl+Shift+L',
      run: openModelPicker,
    },
    { id: 'choose-thinking', label: t('chooseThinking'), menu: 'chat', run: onShownChat(chooseThinking) },
  ],
  slots: {
    composerTools: [
      { order: 10, View: ModelButton },
      { order: 20, View: ThinkingButton },
    ],
  },
  start() {
    void connectModels();
    whenIdle(ModelPicker.preload);
  },
};
