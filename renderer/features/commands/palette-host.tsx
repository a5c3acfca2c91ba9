import type { ReactNode } from 'react';
import { lazyView } from '../../ui/lazy-view';
import { usePalette } from './commands-store';

export const Palette = lazyView(async () => (await import('./palette')).Palette);

export function PaletteHost(): ReactNode {
  return usePalette((state) => state.open) && <Palette />;
}
