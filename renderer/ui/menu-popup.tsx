import type { ReactNode } from 'react';
import { Menu, MenuItem, Popover } from 'react-aria-components';
import type { MenuRequest } from './menu-item';

export function MenuPopup({
  anchor,
  label,
  items,
  onClose,
}: MenuRequest & { onClose: () => void }): ReactNode {
  return (
    <Popover
      isOpen
      aria-label={label}
      triggerRef={{ current: anchor }}
      placement="bottom start"
      offset={4}
      onOpenChange={onClose}
      className="floating min-w-44 overflow-auto p-1 outline-none"
    >
      <Menu aria-label={label} autoFocus="first" onClose={onClose} className="outline-none">
        {items.map(({ label: name, icon: Icon, danger, run }) => (
          <MenuItem
            key={name}
            textValue={name}
            onAction={run}
            className={`flex h-8 items-center gap-2.5 rounded-lg px-2.5 outline-none data-focused:bg-selected ${danger ? 'text-danger' : ''}`}
          >
            {Icon && <Icon size={15} aria-hidden />}
            {name}
          </MenuItem>
        ))}
      </Menu>
    </Popover>
  );
}
