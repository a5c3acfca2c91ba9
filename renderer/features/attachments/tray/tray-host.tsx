import type { ReactNode } from 'react';
import { useDraft } from '../../../app/draft-store';
import type { ChatProps } from '../../../app/feature';
import { lazyView } from '../../../ui/lazy-view';
import { attachmentsOf, trayOf, useTray } from './tray-store';

const NONE: never[] = [];
const Tray = lazyView(async () => (await import('./tray')).Tray);
const TrayNotices = lazyView(async () => (await import('./tray-notices')).TrayNotices);

export const preloadTray = Tray.preload;

export function hasAttachments(chatId: string): boolean {
  const { pending, problems } = trayOf(chatId);
  return attachmentsOf(chatId).length + pending.length + problems.length > 0;
}

export function TrayHost({ chatId }: ChatProps): ReactNode {
  const { attachments = NONE } = useDraft(chatId);
  const { pending } = useTray(chatId);
  return attachments.length + pending.length > 0 && <Tray chatId={chatId} attachments={attachments} />;
}

export function NoticesHost({ chatId }: ChatProps): ReactNode {
  const { attachments = NONE } = useDraft(chatId);
  const { problems, waiting } = useTray(chatId);
  return (
    (attachments.length + problems.length > 0 || waiting) && (
      <TrayNotices chatId={chatId} attachments={attachments} />
    )
  );
}
