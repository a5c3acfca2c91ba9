import { create } from 'zustand';

/** A new language loads the page again, and the dialog should still be there. */
const REOPEN = 'reopen-settings';

export const useSettings = create<{ open: boolean; pageId?: string; query: string }>(() => ({
  open: sessionStorage.getItem(REOPEN) !== null,
  query: '',
}));

/** Without a page, it opens where the user last left it. */
export function openSettings(pageId?: string): void {
  useSettings.setState((state) => ({ open: true, pageId: pageId ?? state.pageId, query: '' }));
}

export function closeSettings(): void {
  sessionStorage.removeItem(REOPEN);
  useSettings.setState({ open: false });
}

export function stayOpenAfterReload(): void {
  sessionStorage.setItem(REOPEN, '');
}
