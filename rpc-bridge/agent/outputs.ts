import { outputsService } from '../protocol/outputs-service';
import type { AgentFeature } from './host';
import { watchOutputFiles } from './pi-internals/output-files';
import { callParent, relayed } from './subagent-relay';

/** Tells main of each file that Pi leaves in the temporary folder, so that it can be removed later. */
export const outputs: AgentFeature = (host) => {
  const emit = host.side.serve(outputsService, {});
  watchOutputFiles((path) => emit('making', path));
  relayed.set('/output', async (path) => emit('making', String(path)));
};

/** A subagent's files go with the chat that started it. */
export function reportSubagentOutputs(): void {
  watchOutputFiles((path) => void callParent('/output', path).catch(() => {}));
}
