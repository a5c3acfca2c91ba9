import type { Feature } from '../../app/feature';
import { UpdateOffer } from './update-offer';
import { followUpdates } from './updates-store';

export const feature: Feature = {
  slots: { sidebar: [{ order: 110, View: UpdateOffer }] },
  start: () => void followUpdates(),
};
