import type { ReactNode } from 'react';
import { lazyDialog } from '../../ui/lazy-view';
import { usePalette } from './commands-store';

export const Palette = lazyDialog(async () => (await import('./palette')).Palette);

export function PaletteHost(): ReactNode {
  return usePalette((state) => state.open) && <Palette />;
}
