import { createChat } from '../../app/chat-store';
import { focusComposer } from '../../app/draft-store';
import type { Feature } from '../../app/feature';
import { shellApi } from '../../app/shell';
import { arrivalAt } from '../attachments/tray/arrivals';
import { attach } from '../attachments/tray/tray-store';

/** A folder by itself becomes the place of a new chat. Anything else is attached to one. */
async function openWhatWaits(): Promise<void> {
  const paths = await shellApi.takeOpenedPaths();
  if (paths.length === 0) return;
  if (paths.length === 1 && (await createChat(paths[0])) !== 'not-a-folder') focusComposer();
  else attach(await createChat(), paths.map(arrivalAt));
}

export const feature: Feature = {
  start() {
    shellApi.on('pathsOpened', () => void openWhatWaits());
    void openWhatWaits();
  },
};
