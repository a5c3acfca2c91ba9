import { app } from 'electron';

/**
 * Chromium's network code gets a process of its own, which only macOS puts in a sandbox. Elsewhere that
 * process costs 15 MB and time at launch, and guards nothing. Call this before the app is ready.
 */
export function spareNetworkProcess(): void {
  if (process.platform === 'darwin') return;
  const others = app.commandLine.getSwitchValue('enable-features');
  app.commandLine.appendSwitch('enable-features', `${others},NetworkServiceInProcess2`);
}
