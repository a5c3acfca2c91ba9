/** There the desktop, not the app, decides what gets the focus and what may be captured. */
export const isWayland = (): boolean =>
  process.env.XDG_SESSION_TYPE === 'wayland' && !!process.env.WAYLAND_DISPLAY;
