// What the first screen needs of setup; the screens themselves load when they are shown.
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { lazyView } from '../../ui/lazy-view';
import { useNeedsModel } from '../models/models-store';

const Welcome = lazyView(async () => (await import('./screens')).Welcome);
const ConnectDialog = lazyView(async () => (await import('./screens')).ConnectDialog);
const useDialogOpen = create<boolean>(() => false);

export function openConnectDialog(): void {
  useDialogOpen.setState(true);
}

export function WelcomeHost(): ReactNode {
  return useNeedsModel() && <Welcome />;
}

export function ConnectDialogHost(): ReactNode {
  return useDialogOpen() && <ConnectDialog onClose={() => useDialogOpen.setState(false)} />;
}
