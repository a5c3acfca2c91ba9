import { anchorsOf } from '../../../preload/contract/change-rules';
import type { OutlineEntry } from '../../../preload/contract/transcript';
import { useLoaded } from '../../ui/use-loaded';
import { changesApi, useChanges } from './changes-store';

/** The files that tools changed, by anchor. Undefined while there are no records. */
export function useRecordedNames(entries: readonly OutlineEntry[]): Record<string, string[]> | undefined {
  const { steps, version } = useChanges();
  const anchors = anchorsOf(entries).filter((anchor) => steps.has(anchor));
  const load = async () => (anchors.length > 0 ? changesApi.names({ anchors }) : undefined);
  return useLoaded(load, { subject: anchors[0] ?? '', version: version + anchors.length }).value;
}
