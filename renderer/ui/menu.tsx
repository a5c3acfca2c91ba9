import type { ComponentProps, ReactNode } from 'react';
import { create } from 'zustand';
import { lazyView } from './lazy-view';
import type { MenuItem, MenuRequest } from './menu-item';

const useMenu = create<{ request: MenuRequest | null }>(() => ({ request: null }));
const MenuPopup = lazyView(async () => (await import('./menu-popup')).MenuPopup);

export function openMenu(request: MenuRequest): void {
  useMenu.setState({ request });
}

/** The props of a button that opens a menu. */
export function opensMenu(label: string, items: MenuItem[]): ComponentProps<'button'> {
  return {
    'aria-haspopup': 'menu',
    onClick: ({ currentTarget }) => openMenu({ anchor: currentTarget, label, items }),
  };
}

/** The one place where menus are drawn, so their library loads with the first of them. */
export function MenuHost(): ReactNode {
  const request = useMenu((state) => state.request);
  return request && <MenuPopup {...request} onClose={() => useMenu.setState({ request: null })} />;
}
