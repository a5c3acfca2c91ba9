import type { ReactNode } from 'react';
import { Announcer } from '../ui/announcer';
import { ErrorBoundary } from '../ui/error-boundary';
import { MenuHost } from '../ui/menu';
import { Toasts } from '../ui/toast';
import { ChatHeader } from './chat-header';
import { useChats } from './chat-store';
import { useLayout } from './layout-store';
import { Sidebar } from './sidebar';
import { SidePanel } from './side-panel';
import { Slot } from './slot';

export function App(): ReactNode {
  const chatId = useChats((store) => store.shownId);
  const sidebarOpen = useLayout((layout) => layout.sidebarOpen);
  const panelOpen = useLayout(({ panelId }) => panelId !== null);
  const covered = useLayout(({ panelId, panelFills, narrow }) => panelId !== null && (panelFills || narrow));
  return (
    <div className="flex h-screen">
      {sidebarOpen && <Sidebar />}
      {chatId && (
        <main className="relative flex min-w-0 flex-1">
          <div
            key={chatId}
            inert={covered}
            className="flex min-w-[min(20rem,100vw)] flex-1 basis-0 flex-col [anchor-name:--chat]"
          >
            <ChatHeader chatId={chatId} />
            <Slot name="chat" props={{ chatId }} />
          </div>
          {panelOpen && <SidePanel chatId={chatId} covering={covered} />}
        </main>
      )}
      <Slot name="overlay" props={{}} />
      <ErrorBoundary>
        <MenuHost />
      </ErrorBoundary>
      <Toasts />
      <Announcer />
    </div>
  );
}
