import type { ReactNode } from 'react';
import { lazyView } from '../../ui/lazy-view';
import { useSettings } from './settings-store';

const SettingsDialog = lazyView(async () => (await import('./settings-dialog')).SettingsDialog);

export function SettingsHost(): ReactNode {
  return useSettings((state) => state.open) && <SettingsDialog />;
}
