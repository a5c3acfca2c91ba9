import { PanelLeftOpen, SquarePen } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../locales/frame';
import { Button, IconButton } from '../ui/button';
import type { ChatProps } from './feature';
import { allPanels, runAction } from './features';
import { togglePanel, toggleSidebar, useLayout } from './layout-store';
import { useChatTitle } from './outline-store';
import { Slot } from './slot';

export function ChatHeader({ chatId }: ChatProps): ReactNode {
  const sidebarOpen = useLayout((layout) => layout.sidebarOpen);
  const panelId = useLayout((layout) => layout.panelId);
  const title = useChatTitle(chatId);
  return (
    <header className="@container flex h-12 shrink-0 items-center gap-1 px-2">
      {!sidebarOpen && (
        <>
          <IconButton icon={PanelLeftOpen} label={t('showSidebar')} onClick={toggleSidebar} />
          <IconButton icon={SquarePen} label={t('newChat')} onClick={() => runAction('new-chat')} />
        </>
      )}
      <h1 dir="auto" className="min-w-0 truncate px-3 font-semibold">
        {title || t('untitled')}
      </h1>
      <span className="flex-1" />
      <Slot name="header" props={{ chatId }} />
      {allPanels()
        .filter(({ unlisted }) => !unlisted)
        .map(({ id, label, icon }) => (
          <Button
            key={id}
            look="quiet"
            icon={icon}
            aria-label={label}
            title={label}
            aria-pressed={panelId === id}
            onClick={() => togglePanel(id)}
            className="@max-lg:px-2"
          >
            <span className="@max-lg:hidden">{label}</span>
          </Button>
        ))}
    </header>
  );
}
