import { create } from 'zustand';
import { headline, t } from '../../../locales/approvals';
import type { Level } from '../../../preload/contract/approval-request';
import type { approvalsService, ChatApprovals } from '../../../preload/contract/approvals';
import { mainProcess } from '../../app/connection';
import { announce } from '../../ui/announcer';

export const LEVELS: Level[] = ['ask', 'folder', 'full'];

export const approvalsApi = mainProcess.use<typeof approvalsService>('approvals');

/** By chat. */
export const useApprovals = create<Partial<Record<string, ChatApprovals>>>(() => ({}));

export function connectApprovals(): void {
  approvalsApi.on('changed', ({ chatId, approvals }) => {
    const [first] = approvals.requests;
    const gravest = first?.consequences[0];
    if (gravest && first.id !== useApprovals.getState()[chatId]?.requests[0]?.id) {
      announce(t('announcement', { what: headline(gravest) }));
    }
    useApprovals.setState({ [chatId]: approvals });
  });
  void approvalsApi.subscribe();
}
