import type { Feature } from '../../app/feature';
import { followLibraryHealth, LibraryNotice } from './library-notice';
import { followSaveFaults, SaveNotice } from './save-notice';

export const feature: Feature = {
  slots: {
    aboveComposer: [
      { order: 4, View: LibraryNotice },
      { order: 5, View: SaveNotice },
    ],
  },
  start() {
    followSaveFaults();
    followLibraryHealth();
  },
};
