import { BookOpen, NotebookPen, Package, Plug, Puzzle, Wrench } from 'lucide-react';
import { t } from '../../../locales/abilities';
import { t as dialogs } from '../../../locales/dialogs';
import type { Feature, SettingsPage } from '../../app/feature';
import { lazyView } from '../../ui/lazy-view';
import { showToast } from '../../ui/toast';
import { openSettings, useSettings } from '../settings/settings-store';
import { abilitiesApi } from './api';
import { ToolsButton } from './tools-button';

const settings: SettingsPage[] = [
  {
    id: 'tools',
    label: t('tools'),
    icon: Wrench,
    order: 61,
    words: () => [t('preset.read-only'), t('preset.just-chat'), 'codemode'],
    View: lazyView(async () => (await import('./tools-page')).ToolsPage),
  },
  {
    id: 'servers',
    label: t('servers'),
    icon: Plug,
    order: 62,
    words: () => [t('serversIntro'), 'MCP'],
    View: lazyView(async () => (await import('./servers-page')).ServersPage),
  },
  {
    id: 'packages',
    label: t('packages'),
    icon: Package,
    order: 63,
    words: () => [t('packagesIntro'), 'npm'],
    View: lazyView(async () => (await import('./packages-page')).PackagesPage),
  },
  {
    id: 'skills',
    label: t('library'),
    icon: BookOpen,
    order: 64,
    words: () => [t('skillsIntro'), t('promptsIntro')],
    View: lazyView(async () => (await import('./resource-pages')).SkillsPage),
  },
  {
    id: 'extensions',
    label: dialogs('extensions'),
    icon: Puzzle,
    order: 65,
    words: () => [t('extensionsIntro')],
    View: lazyView(async () => (await import('./resource-pages')).ExtensionsPage),
  },
  {
    id: 'instructions',
    label: t('instructions'),
    icon: NotebookPen,
    order: 66,
    words: () => [t('instructionsIntro'), 'AGENTS.md'],
    View: lazyView(async () => (await import('./instructions-page')).InstructionsPage),
  },
];

export const feature: Feature = {
  settings,
  actions: settings.map(({ id, label }) => ({ id, label, run: () => openSettings(id) })),
  slots: { composerTools: [{ order: 35, View: ToolsButton }] },
  start() {
    abilitiesApi.on('serversNeedAttention', () => {
      const action = { label: t('showServers'), run: () => openSettings('servers') };
      if (!useSettings.getState().open) showToast({ tone: 'warning', message: t('needAttention'), action });
    });
  },
};
