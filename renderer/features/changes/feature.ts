import { FileDiff, History } from 'lucide-react';
import { t } from '../../../locales/changes';
import type { Feature } from '../../app/feature';
import { togglePanel } from '../../app/layout-store';
import { lazyView } from '../../ui/lazy-view';
import { followRecords } from './changes-store';
import { QuestionSlot, SummarySlot, WorkSlot } from './slots';

const ChangesPanel = lazyView(async () => (await import('./changes-panel')).ChangesPanel);
const HistoryPage = lazyView(async () => (await import('./history-page')).HistoryPage);

export const feature: Feature = {
  panels: [{ id: 'changes', label: t('changes'), icon: FileDiff, View: ChangesPanel }],
  actions: [
    { id: 'open-changes', label: t('toggleChanges'), menu: 'view', run: () => togglePanel('changes') },
  ],
  settings: [
    {
      id: 'undo-history',
      label: t('history'),
      icon: History,
      order: 70,
      words: () => [t('historyIntro'), t('deleteHistory')],
      View: HistoryPage,
    },
  ],
  slots: {
    turnEnd: [{ order: 10, View: SummarySlot }],
    aboveComposer: [{ order: 30, View: WorkSlot }],
    overlay: [{ order: 60, View: QuestionSlot }],
  },
  start: followRecords,
};
