import type { BrowserWindow } from 'electron';
import { t } from '../../locales/chat-files';
import { movesService } from '../../preload/contract/moves';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import { writeWhole } from '../../rpc-bridge/write-whole';
import { fileNameFor } from '../common/text';
import { chooseWhereToSave } from '../shell/file-dialogs';
import { Moves, type MoveParts } from './moves';

export function serveMoves(page: Peer, window: BrowserWindow, parts: MoveParts): void {
  const { chats, attachments } = parts;
  const moves = new Moves(parts);
  page.serve(movesService, {
    move: ({ chatId, move }) => moves.move(chats.get(chatId), move),
    restore: ({ chatId, ...request }) => moves.restore(chats.get(chatId), request),
    label: ({ chatId, entryId, text }) => moves.label(chats.get(chatId), entryId, text),
    draftOf: ({ chatId, entryId }) => attachments.draftOf(chats.get(chatId).state.file ?? '', entryId),
    async savePicture({ name, format, bytes }) {
      const filePath = await chooseWhereToSave(window, `${fileNameFor(name) || t('untitled')}.${format}`, {
        filters: [{ name: format.toUpperCase(), extensions: [format] }],
      });
      if (!filePath) return 'cancelled';
      await writeWhole(filePath, bytes);
      return 'saved';
    },
  });
}
