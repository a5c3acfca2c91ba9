import type { ReactNode } from 'react';
import { lazyDialog } from '../../ui/lazy-view';
import { useSettings } from './settings-store';

const SettingsDialog = lazyDialog(async () => (await import('./settings-dialog')).SettingsDialog);

export function SettingsHost(): ReactNode {
  return useSettings((state) => state.open) && <SettingsDialog />;
}
