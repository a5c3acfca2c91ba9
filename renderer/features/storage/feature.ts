import type { Feature } from '../../app/feature';
import { followSaveFaults, SaveNotice } from './save-notice';

export const feature: Feature = {
  slots: { aboveComposer: [{ order: 5, View: SaveNotice }] },
  start: followSaveFaults,
};
