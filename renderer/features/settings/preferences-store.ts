import { create } from 'zustand';
import type { Preferences } from '../../../preload/contract/preferences';
import type { settingsService } from '../../../preload/contract/settings';
import { mainProcess } from '../../app/connection';

export const settingsApi = mainProcess.use<typeof settingsService>('settings');

/** Empty for the first moment of a launch. */
export const usePreferences = create<Partial<Preferences>>(() => ({}));

export async function loadPreferences(): Promise<void> {
  usePreferences.setState(await settingsApi.preferences());
}

export function setPreferences(change: Partial<Preferences>): void {
  usePreferences.setState(change);
  void settingsApi.setPreferences(change);
}
