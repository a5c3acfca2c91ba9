import type { LucideIcon } from 'lucide-react';

export interface MenuItem {
  label: string;
  /** A second line. */
  description?: string;
  /** Set on every item of a menu that picks one of them. */
  checked?: boolean;
  icon?: LucideIcon;
  danger?: boolean;
  run: () => void;
}

export interface MenuRequest {
  anchor: Element;
  label: string;
  items: MenuItem[];
}
