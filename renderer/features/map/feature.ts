import { Waypoints } from 'lucide-react';
import { t } from '../../../locales/map';
import { onShownChat } from '../../app/chat-store';
import type { Feature, SendCheck } from '../../app/feature';
import { togglePanel } from '../../app/layout-store';
import { whenIdle } from '../../app/when-idle';
import { lazyView } from '../../ui/lazy-view';
import { previewedLeaf } from '../conversation/view-store';
import { moveUnderWay } from './map-store';
import { DialogSlot, EditorSlot, IntroductionSlot, PreviewSlot } from './slots';

const MapPanel = lazyView(async () => (await import('./panel/map-panel')).MapPanel);
const TurnButtons = lazyView(async () => (await import('./moves/turn-buttons')).TurnButtons);

const copying = (how: 'clone' | 'fork') =>
  onShownChat(async (chatId) => (await import('./moves/copy-chat')).copyFromLastTurn(chatId, how));

/** A message answers what is on screen, so the chat first moves to the turn that is previewed. */
const continueFromPreview: SendCheck = async (chatId) => {
  const underWay = moveUnderWay(chatId);
  if (underWay && !(await underWay)) return 'hold';
  const entryId = previewedLeaf(chatId);
  if (!entryId) return 'send';
  const hasMoved = await (await import('./moves/move')).moveChat(chatId, { kind: 'continue', entryId });
  return hasMoved ? 'send' : 'hold';
};

export const feature: Feature = {
  // Last, so that a message which another check holds moves nothing.
  beforeSend: { order: 100, check: continueFromPreview },
  panels: [{ id: 'map', label: t('map'), icon: Waypoints, View: MapPanel }],
  actions: [
    {
      id: 'open-map',
      label: t('toggleMap'),
      menu: 'view',
      shortcut: 'CmdOrCtrl+Shift+M',
      run: () => togglePanel('map'),
    },
    { id: 'clone-chat', label: t('cloneChat'), menu: 'chat', run: copying('clone') },
    { id: 'fork-chat', label: t('forkChat'), menu: 'chat', run: copying('fork') },
  ],
  slots: {
    aboveComposer: [
      { order: 4, View: IntroductionSlot },
      { order: 5, View: PreviewSlot },
    ],
    messageActions: [{ order: 20, View: TurnButtons }],
    questionEditor: [{ order: 10, View: EditorSlot }],
    overlay: [{ order: 50, View: DialogSlot }],
  },
  start: () => whenIdle(() => Promise.all([TurnButtons.preload(), MapPanel.preload()])),
};
