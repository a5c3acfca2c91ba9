import { app, dialog } from 'electron';
import { type AppUpdater, autoUpdater } from 'electron-updater';
import { existsSync } from 'node:fs';
import { t } from '../../locales/updates';
import type { UpdateStage } from '../../preload/contract/updates';
import { contains } from '../common/disk';
import { log } from '../shell/log';
import { wayToHangUp } from './hang-up';
import { QuietMacUpdater } from './mac-updater';

const DEB_EXECUTABLE = '/opt/Pinyon/pinyon';
const LONGEST_SILENCE_MS = 60_000;

// Started from another program's AppImage, Pinyon inherits that one's variables, and must not replace it.
const { APPDIR, APPIMAGE } = process.env;
const appImage = APPDIR && contains(APPDIR, process.execPath) ? APPIMAGE : undefined;
const replacesItself = process.platform !== 'linux' || !!appImage || process.execPath === DEB_EXECUTABLE;

const updater: AppUpdater = process.platform === 'darwin' ? new QuietMacUpdater() : autoUpdater;
const hangUp = wayToHangUp(updater);
let downloaded: string[] = [];

updater.logger = null;
updater.autoDownload = false;
// An install at the end of a session would race the shutdown, or ask for a password out of nowhere.
updater.autoInstallOnAppQuit = false;
// Without this, a copy from an archive is not even told of a new version.
updater.forceDevUpdateConfig = true;
// It would give the feed a lasting identifier of this computer.
updater.requestHeaders = { 'x-user-staging-id': '' };
// The package that a web installer fetches would escape Windows' check of the signature.
updater.disableWebInstaller = true;
// A proxy's request for a password would otherwise wait for ever. To Electron, no answer is a refusal.
updater.on('login', (_, answer) => (answer as () => void)());

/** The library's own time limit waits for a socket, which Electron's requests never announce. */
function unlessSilent<Result>(work: Promise<Result>): Promise<Result> {
  const silence = Promise.withResolvers<never>();
  const giveUp = (): void => {
    const error = new Error('The feed is silent');
    silence.reject(error);
    hangUp(error);
  };
  const timer = setTimeout(giveUp, LONGEST_SILENCE_MS);
  const waitOn = (): void => void timer.refresh();
  updater.on('download-progress', waitOn);
  return Promise.race([work, silence.promise]).finally(() => {
    clearTimeout(timer);
    updater.off('download-progress', waitOn);
  });
}

/** Asks the feed, and downloads what is newer. Gives the stage that it ends in. */
export async function fetchUpdate(onProgress: (stage: UpdateStage) => void): Promise<UpdateStage> {
  const found = await unlessSilent(updater.checkForUpdates()).catch(log.error);
  if (!found) return { kind: 'check-failed' };
  if (!found.isUpdateAvailable) return { kind: 'current' };
  const { version } = found.updateInfo;
  if (!replacesItself) return { kind: 'by-hand', version };

  const report = ({ percent }: { percent: number }): void =>
    onProgress({ kind: 'downloading', version, percent: Math.floor(percent) });
  report({ percent: 0 });
  updater.on('download-progress', report);
  try {
    downloaded = await unlessSilent(updater.downloadUpdate(found.cancellationToken));
    return { kind: 'ready', version };
  } catch (error) {
    log.error(error);
    found.cancellationToken?.cancel();
    return { kind: 'download-failed', version };
  } finally {
    updater.off('download-progress', report);
  }
}

function reopenUnchanged(error: Error): void {
  log.error(error);
  dialog.showErrorBox(t('notInstalled'), t('notInstalledDetail'));
  app.relaunch({ execPath: appImage });
  app.quit();
}

/** For an app whose parts have finished. One version or the other opens afterwards. */
export function installAndReopen(): void {
  // The library deletes the old AppImage before it looks for the new one, which a cache cleaner may have taken.
  if (!downloaded.every((file) => existsSync(file))) return reopenUnchanged(new Error('The update has gone'));
  // It starts the new AppImage while this one still runs, which would turn that away as a second copy.
  app.releaseSingleInstanceLock();
  updater.once('error', reopenUnchanged);
  updater.quitAndInstall(true, true);
}
