import { outputsService } from '../protocol/outputs-service';
import type { AgentFeature } from './host';
import { watchOutputFiles } from './pi-internals/output-files';

/** Tells main of each file that Pi leaves in the temporary folder, so that it can be removed later. */
export const outputs: AgentFeature = (host) => {
  const emit = host.side.serve(outputsService, {});
  watchOutputFiles((path) => emit('making', path));
};
