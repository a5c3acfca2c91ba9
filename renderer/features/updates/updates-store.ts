import { create } from 'zustand';
import type { UpdateState, updatesService } from '../../../preload/contract/updates';
import { mainProcess } from '../../app/connection';

export const updatesApi = mainProcess.use<typeof updatesService>('updates');

/** Stays null in a build without a feed. */
export const useUpdates = create<UpdateState | null>(() => null);

export async function followUpdates(): Promise<void> {
  updatesApi.on('changed', (state) => useUpdates.setState(state, true));
  useUpdates.setState(await updatesApi.state(), true);
}
