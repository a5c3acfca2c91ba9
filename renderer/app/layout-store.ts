import { create } from 'zustand';

// Below this the sidebar floats over the chat, and the side panel takes the chat's place.
const narrowWindow = window.matchMedia('(width < 800px)');

interface Layout {
  narrow: boolean;
  sidebarOpen: boolean;
  panelId: string | null;
  panelFills: boolean;
  panelWidth: number;
}

export const useLayout = create<Layout>(() => ({
  narrow: narrowWindow.matches,
  sidebarOpen: !narrowWindow.matches,
  panelId: null,
  panelFills: false,
  panelWidth: 420,
}));

narrowWindow.addEventListener('change', ({ matches }) =>
  useLayout.setState({ narrow: matches, sidebarOpen: !matches }),
);

export function toggleSidebar(): void {
  useLayout.setState(({ sidebarOpen }) => ({ sidebarOpen: !sidebarOpen }));
}

export function openPanel(panelId: string): void {
  useLayout.setState({ panelId });
}

export function closePanel(): void {
  useLayout.setState({ panelId: null, panelFills: false });
}

export function togglePanel(panelId: string): void {
  if (useLayout.getState().panelId === panelId) closePanel();
  else openPanel(panelId);
}
