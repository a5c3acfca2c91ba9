import { z } from 'zod';
import { call, defineService, event } from '../../rpc-bridge/protocol/service';

export interface UnreadFile {
  path: string;
  cause: 'damaged' | 'newer';
}

export interface StorageFaults {
  /** The system's reason why Pinyon's own files cannot be saved, or null while they can. */
  unsaved: string | null;
  unread: UnreadFile[];
}

export const storageService = defineService({
  name: 'storage',
  calls: { faults: call(z.void()).returns<StorageFaults>() },
  events: { faultsChanged: event<StorageFaults>() },
});
