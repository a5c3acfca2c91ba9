import type { ChangeList, Route } from '../../../preload/contract/changes';
import { useLoaded, type Loaded } from '../../ui/use-loaded';
import { changesApi, useChanges } from './changes-store';

const NO_CHANGES: ChangeList = { changes: [], total: 0, uncovered: 0, expired: false };

export function useChangeList(chatId: string, route: Route): Loaded<ChangeList> {
  const version = useChanges((store) => store.version);
  const isEmpty = route.back.length + route.forward.length === 0;
  const load = async (): Promise<ChangeList> => (isEmpty ? NO_CHANGES : changesApi.list({ chatId, route }));
  return useLoaded(load, { subject: JSON.stringify([chatId, route]), version });
}
