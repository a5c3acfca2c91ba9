import { create } from 'zustand';

export const useSettings = create<{ open: boolean; pageId?: string }>(() => ({ open: false }));

/** Without a page, it opens where the user last left it. */
export function openSettings(pageId?: string): void {
  useSettings.setState((state) => ({ open: true, pageId: pageId ?? state.pageId }));
}

export function closeSettings(): void {
  useSettings.setState({ open: false });
}
