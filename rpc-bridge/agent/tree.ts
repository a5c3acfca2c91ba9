import type { SessionManager } from '@earendil-works/pi-coding-agent';
import { treeService } from '../protocol/tree-service';
import type { AgentFeature } from './host';

const POSITION = 'pinyon.position';

/** Pi reopens a file at its last entry, so a move lasts only once something is written at the new place. */
function pinPosition(entries: SessionManager): void {
  if (entries.getLeafId() !== (entries.getEntries().at(-1)?.id ?? null))
    entries.appendCustomEntry(POSITION, {});
}

/** Pi takes a question or an extension's message to mean the place before it, so these need a marker after them. */
function placeAfter(entries: SessionManager, id: string): string {
  const entry = entries.getEntry(id);
  if (entry?.type !== 'custom_message' && !(entry?.type === 'message' && entry.message.role === 'user'))
    return id;
  const leafId = entries.getLeafId();
  entries.branch(id);
  const marker = entries.appendCustomEntry(POSITION, {});
  if (leafId === null) entries.resetLeaf();
  else entries.branch(leafId);
  pinPosition(entries);
  return marker;
}

export const tree: AgentFeature = (host) => {
  const entries = (): SessionManager => host.runtime().session.sessionManager;
  const emit = host.side.serve(treeService, {
    async go({ entryId, place, summarize }) {
      const target = place === 'after' ? placeAfter(entries(), entryId) : entryId;
      const { cancelled, aborted } = await host.runtime().session.navigateTree(target, { summarize });
      if (aborted) return 'stopped';
      return cancelled ? 'declined' : 'moved';
    },
    async allows(departure) {
      const answer = await host.runtime().session.extensionRunner.emit(departure);
      return answer?.cancel !== true;
    },
    label({ entryId, text }) {
      entries().appendLabelChange(entryId, text || undefined);
    },
  });
  return {
    name: 'pinyon-tree',
    factory(pi) {
      pi.on('session_tree', () => {
        pinPosition(entries());
        emit('moved', undefined);
      });
    },
  };
};
