import type { SessionManager } from '@earendil-works/pi-coding-agent';
import { FILES_MARKER, fileNotesService, type Entry } from '../protocol/recording';
import type { AgentFeature } from './host';

function untoldMark(entries: SessionManager): Entry | null {
  for (let entry = entries.getLeafEntry(); entry; entry = entries.getEntry(entry.parentId ?? '')) {
    if (entry.type === 'message' || entry.type === 'custom_message') break;
    if (entry.type === 'custom' && entry.customType === FILES_MARKER)
      return { id: entry.id, time: Date.parse(entry.timestamp) };
  }
  return null;
}

export const fileNotes: AgentFeature = (host) => {
  host.side.serve(fileNotesService, {
    mark() {
      const entries = host.runtime().session.sessionManager;
      const id = entries.appendCustomEntry(FILES_MARKER, {});
      return { id, time: Date.parse(entries.getEntry(id)?.timestamp ?? '') };
    },
    untoldMark: () => untoldMark(host.runtime().session.sessionManager),
    tell: ({ text }) =>
      host
        .runtime()
        .session.sendCustomMessage(
          { customType: 'pinyon.files-note', content: text, display: false },
          { triggerTurn: false },
        ),
  });
};
