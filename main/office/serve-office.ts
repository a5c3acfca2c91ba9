import { app } from 'electron';
import { officeService } from '../../rpc-bridge/protocol/office-service';
import type { Converter } from '../attachments/converter';
import type { Chats } from '../chats/chats';
import { serveAgentJobs } from '../chats/agent-jobs';

/** Does the work of every agent's office tools. The gate has approved a call before it comes here. */
export function serveOffice(chats: Chats, converter: Converter): void {
  serveAgentJobs(chats, (side, jobs) => {
    side.serve(officeService, {
      run: ({ id, tool, input, cwd }) =>
        jobs.run(id, async (signal) => {
          const { OfficeWork } = await import('./office-work');
          return new OfficeWork({ converter, cwd, home: app.getPath('home'), signal }).run(tool, input);
        }),
      cancel: ({ id }) => jobs.cancel(id),
    });
  });
}
