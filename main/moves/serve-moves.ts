import path from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { movesService } from '../../preload/contract/moves';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import { writeWhole } from '../../rpc-bridge/write-whole';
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
      const stem = name
        .replaceAll(/[\\/:*?"<>|\p{Cc}]/gu, ' ')
        .slice(0, 70)
        .trim();
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: path.join(app.getPath('downloads'), `${stem}.${format}`),
        filters: [{ name: format.toUpperCase(), extensions: [format] }],
        properties: ['showOverwriteConfirmation', 'createDirectory'],
      });
      if (canceled) return 'cancelled';
      await writeWhole(filePath, bytes);
      return 'saved';
    },
  });
}
