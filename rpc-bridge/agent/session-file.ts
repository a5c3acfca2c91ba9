import { existsSync } from 'node:fs';
import { sessionFileService } from '../protocol/session-file-service';
import type { AgentFeature } from './host';
import { restoreEntries, saveFromFirstCommand } from './pi-internals/session-store';

export const sessionFile: AgentFeature = (host) => {
  saveFromFirstCommand(host.pi);
  host.side.serve(sessionFileService, {
    strangers({ ids }) {
      const { sessionManager } = host.runtime().session;
      return ids.filter((id) => !sessionManager.getEntry(id));
    },
    skipToEnd() {
      const { sessionManager, sessionFile: file } = host.runtime().session;
      if (file && existsSync(file)) sessionManager.setSessionFile(file);
    },
    records({ since }) {
      const { sessionManager } = host.runtime().session;
      const entries = sessionManager.getEntries();
      const start = entries.findLastIndex(({ id }) => id === since) + 1;
      const records = start > 0 ? entries.slice(start) : [sessionManager.getHeader(), ...entries];
      return records.map((record) => ({ ...record }));
    },
    restore: ({ records }) => restoreEntries(host.runtime().session, records),
    rename({ file, name }) {
      host.pi.SessionManager.open(file).appendSessionInfo(name);
    },
    useScratchFolder({ folder }) {
      Object.assign(process.env, { TMPDIR: folder, TEMP: folder, TMP: folder });
    },
  });
};
