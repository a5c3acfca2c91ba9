import type { LucideIcon } from 'lucide-react';

export interface MenuItem {
  label: string;
  icon?: LucideIcon;
  danger?: boolean;
  run: () => void;
}

export interface MenuRequest {
  anchor: Element;
  label: string;
  items: MenuItem[];
}
