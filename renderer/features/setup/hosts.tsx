// What the first screen needs of setup; the screens themselves load when they are shown.
import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { ChatProps } from '../../app/feature';
import { lazyView } from '../../ui/lazy-view';
import { useNeedsModel } from '../models/models-store';
import { Greeting } from './greeting';

const Welcome = lazyView(async () => (await import('./screens')).Welcome);
const ConnectDialog = lazyView(async () => (await import('./screens')).ConnectDialog);
const useDialogOpen = create<boolean>(() => false);

export function openConnectDialog(): void {
  useDialogOpen.setState(true);
}

export function EmptyChat({ chatId }: ChatProps): ReactNode {
  return useNeedsModel() ? <Welcome /> : <Greeting chatId={chatId} />;
}

export function ConnectDialogHost(): ReactNode {
  return useDialogOpen() && <ConnectDialog onClose={() => useDialogOpen.setState(false)} />;
}
