import type { ReactNode } from 'react';
import type { ChatProps } from '../../app/feature';
import { lazyView } from '../../ui/lazy-view';
import { useApprovals } from './approvals-store';

const RequestCard = lazyView(async () => (await import('./request-card')).RequestCard);

/** One card at a time, so that each is read on its own. */
export function WaitingRequest({ chatId }: ChatProps): ReactNode {
  const [request, ...others] = useApprovals((chats) => chats[chatId]?.requests) ?? [];
  return request && <RequestCard key={request.id} request={request} moreWaiting={others.length} />;
}
