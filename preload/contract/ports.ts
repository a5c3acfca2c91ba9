/** The IPC channel on which a page asks for its ports and main hands them over. */
export const PORT_CHANNEL = 'pinyon:port';

export type PortName = 'main' | 'library';

export interface PageGlobals {
  /** Where a dropped file is on disk; empty for one that is only in memory. */
  pathOf: (file: File) => string;
}

declare global {
  interface Window {
    pinyon: PageGlobals;
  }
}
