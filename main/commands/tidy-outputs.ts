import type { outputsService } from '../../rpc-bridge/protocol/outputs-service';
import type { Chats } from '../chats/chats';
import type { LibraryApi } from '../library/library-host';
import { log } from '../shell/log';
import { dataPath } from '../shell/paths';
import { OutputFiles } from './output-files';

const AFTER_START_MS = 60_000;
const REGULARLY_MS = 6 * 3_600_000;

/** Follows the files that agents leave in the temporary folder, and removes them in time. */
export function tidyOutputs(chats: Chats, library: LibraryApi): void {
  const outputs = new OutputFiles(dataPath('outputs.json'), library);
  chats.use({
    onDeleted: (file) => outputs.removeThoseOf(file),
    onAgent(chat, agent) {
      agent.side.use<typeof outputsService>('outputs').on('making', (output) => {
        const { file, temporary } = chat.state;
        // A temporary chat has a folder of its own, which goes with it.
        if (file && !temporary) outputs.note(output, file);
      });
    },
  });
  const sweep = (): void => void outputs.sweep().catch(log.error);
  setTimeout(sweep, AFTER_START_MS).unref();
  setInterval(sweep, REGULARLY_MS).unref();
}
