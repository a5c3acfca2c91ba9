// What the first screen needs of setup; the screens themselves load when they are shown.
import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { ChatProps } from '../../app/feature';
import { lazyDialog, lazyView } from '../../ui/lazy-view';
import { useNeedsModel } from '../models/models-store';
import { Greeting } from './greeting';
import type { ConnectRequest } from './screens';

const Welcome = lazyView(async () => (await import('./screens')).Welcome);
const ConnectDialog = lazyDialog(async () => (await import('./screens')).ConnectDialog);
const useRequest = create<{ request?: ConnectRequest }>(() => ({}));

export function openConnectDialog(request: ConnectRequest = {}): void {
  useRequest.setState({ request });
}

export function EmptyChat({ chatId }: ChatProps): ReactNode {
  return useNeedsModel() ? <Welcome /> : <Greeting chatId={chatId} />;
}

export function ConnectDialogHost(): ReactNode {
  const { request } = useRequest();
  return (
    request && <ConnectDialog {...request} onClose={() => useRequest.setState({ request: undefined })} />
  );
}
