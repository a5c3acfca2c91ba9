import { PanelLeftClose, SquarePen } from 'lucide-react';
import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import { t } from '../../locales/frame';
import { IconButton } from '../ui/button';
import { runAction } from './features';
import { usePanelFocus } from './keep-focus';
import { toggleSidebar, useLayout } from './layout-store';
import { Slot } from './slot';

export function Sidebar(): ReactNode {
  const floats = useLayout((layout) => layout.narrow);
  const ref = useRef<HTMLElement>(null);
  usePanelFocus(ref, floats);
  const hideOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.defaultPrevented || event.nativeEvent.isComposing) return;
    event.preventDefault();
    toggleSidebar();
  };
  return (
    <>
      {floats && <div aria-hidden className="fixed inset-0 z-20 bg-scrim" onClick={toggleSidebar} />}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the keys bubble up from its controls */}
      <aside
        ref={ref}
        onKeyDown={floats ? hideOnEscape : undefined}
        aria-label={t('sidebar')}
        className={`flex w-66 shrink-0 flex-col border-r bg-sidebar ${floats ? 'fixed inset-y-0 z-30' : ''}`}
      >
        <div className="flex h-12 shrink-0 items-center gap-1 px-2">
          <button
            type="button"
            aria-label={t('newChat')}
            onClick={() => runAction('new-chat')}
            className="flex h-8 flex-1 items-center gap-2 rounded-lg px-2.5 font-medium hover:bg-hover"
          >
            <SquarePen size={15} aria-hidden className="text-accent" />
            {t('newChat')}
          </button>
          <IconButton icon={PanelLeftClose} label={t('hideSidebar')} onClick={toggleSidebar} />
        </div>
        <Slot name="sidebar" props={{}} />
      </aside>
    </>
  );
}
