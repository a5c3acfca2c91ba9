import { fieldsOf } from '../../preload/contract/fields';
import type { Chat } from '../chats/chat';
import type { Chats } from '../chats/chats';
import { dataPath } from '../shell/paths';
import { OutputFiles } from './output-files';

const AFTER_START_MS = 60_000;
const REGULARLY_MS = 6 * 3_600_000;

/** Follows the long outputs of tools. Answers with the way to tell of a typed command's, which raises no event. */
export function tidyOutputs(chats: Chats): (chat: Chat, output: unknown) => void {
  const outputs = new OutputFiles(dataPath('outputs.json'));
  // A temporary chat has a folder of its own, which goes with it.
  const note = ({ state: { file, temporary } }: Chat, output: unknown): void => {
    if (file && !temporary) outputs.note(output, file);
  };
  chats.use({
    onDeleted: (file) => outputs.removeThoseOf(file),
    onEvent(chat, event) {
      // An update names it already, in case the command never gets to its end.
      if (event.type === 'tool_execution_update')
        note(chat, fieldsOf(event.partialResult.details).fullOutputPath);
      if (event.type === 'tool_execution_end') note(chat, fieldsOf(event.result.details).fullOutputPath);
    },
  });
  const sweep = (): void => void outputs.sweep();
  setTimeout(sweep, AFTER_START_MS).unref();
  setInterval(sweep, REGULARLY_MS).unref();
  return note;
}
