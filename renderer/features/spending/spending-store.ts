import { create } from 'zustand';
import { currentLocale } from '../../../locales/catalogue';
import type { Pause, spendingService } from '../../../preload/contract/spending';
import { mainProcess } from '../../app/connection';
import { formatCost } from '../usage/usage';

export const spendingApi = mainProcess.use<typeof spendingService>('spending');

export const usePauses = create<Record<string, Pause | null>>(() => ({}));

export const money = (dollars: number): string => formatCost(dollars, currentLocale());

export function connectSpending(): void {
  spendingApi.on('paused', ({ chatId, pause }) => usePauses.setState({ [chatId]: pause }));
  void spendingApi.subscribe();
}
