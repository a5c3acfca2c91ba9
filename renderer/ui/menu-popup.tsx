import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Menu, MenuItem, Popover, Text } from 'react-aria-components';
import type { MenuRequest } from './menu-item';

export function MenuPopup({
  anchor,
  label,
  items,
  onClose,
}: MenuRequest & { onClose: () => void }): ReactNode {
  const chosen = items.filter(({ checked }) => checked).map((item) => item.label);
  // All that is outside a modal dialog is inert.
  const dialog = anchor.closest('dialog') ?? undefined;
  return (
    <Popover
      isOpen
      UNSTABLE_portalContainer={dialog}

      aria-label={label}
      triggerRef={{ current: anchor }}
      placement={dialog ? 'top end' : 'bottom start'}
      offset={4}
      onOpenChange={onClose}
      className="floating w-max max-w-[calc(100vw-1.5rem)] min-w-44 overflow-auto p-1 outline-none"
    >
      <Menu
        aria-label={label}
        autoFocus="first"
        selectionMode={chosen.length > 0 ? 'single' : 'none'}
        selectedKeys={chosen}
        disallowEmptySelection
        onClose={onClose}
        className="outline-none"
      >
        {items.map(({ label: name, description, checked, icon: Icon, danger, run }) => (
          <MenuItem
            key={name}
            id={name}
            textValue={name}
            onAction={run}
            className={`flex items-center gap-2.5 rounded-lg px-2.5 py-1.5 outline-none data-focused:bg-selected ${danger ? 'text-danger' : ''}`}
          >
            {Icon && <Icon size={15} aria-hidden />}
            <span className="flex flex-1 flex-col">
              <Text slot="label">{name}</Text>
              {description && (
                <Text slot="description" className="text-xs text-muted">
                  {description}
                </Text>
              )}
            </span>
            {checked && <Check size={15} aria-hidden className="text-accent" />}
          </MenuItem>
        ))}
      </Menu>
    </Popover>
  );
}
