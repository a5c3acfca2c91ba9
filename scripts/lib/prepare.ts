import { type Electron, findElectron } from './electron';
import { runTool } from './run';
import { ensureSystemPackages, fonts, librariesOf, nativeInput, virtualDisplay } from './system-packages';

/** An Electron that starts on this machine. It needs its libraries even to run as plain Node. */
export function prepareElectron(...needs: Parameters<typeof ensureSystemPackages>): Electron {
  const electron = findElectron();
  ensureSystemPackages(librariesOf(electron.executable), ...needs);
  return electron;
}

/** The same, with all that it takes to drive windows with nobody watching. */
export const prepareUnattended = () => prepareElectron(virtualDisplay, nativeInput, fonts);

export function build(): Promise<number> {
  return runTool('electron-vite', ['build', '--logLevel', 'warn']);
}
