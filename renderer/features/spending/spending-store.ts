import { create } from 'zustand';
import type { Pause, spendingService } from '../../../preload/contract/spending';
import { mainProcess } from '../../app/connection';

export const spendingApi = mainProcess.use<typeof spendingService>('spending');

export const usePauses = create<Record<string, Pause | null>>(() => ({}));

export function connectSpending(): void {
  spendingApi.on('paused', ({ chatId, pause }) => usePauses.setState({ [chatId]: pause }));
  void spendingApi.subscribe();
}
