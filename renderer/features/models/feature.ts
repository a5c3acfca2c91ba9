import { Boxes } from 'lucide-react';
import { t } from '../../../locales/models';
import { onShownChat } from '../../app/chat-store';
import type { Feature } from '../../app/feature';
import { whenIdle } from '../../app/when-idle';
import { lazyView } from '../../ui/lazy-view';
import { openSettings } from '../settings/settings-store';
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
      run: onShownChat((_, query) => openModelPicker(query)),
    },
    { id: 'choose-thinking', label: t('chooseThinking'), menu: 'chat', run: onShownChat(chooseThinking) },
    { id: 'manage-models', label: t('manageModels'), run: () => openSettings('models') },
  ],
  settings: [
    {
      id: 'models',
      label: t('models'),
      icon: Boxes,
      order: 20,
      words: async () => [t('readsPictures'), ...(await import('../../../locales/settings-models')).t.all()],
      View: lazyView(async () => (await import('./models-page')).ModelsPage),
    },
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
