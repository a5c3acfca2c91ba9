import { app, dialog } from 'electron';
import { autoUpdater } from 'electron-updater';
import { t } from '../../locales/updates';
import type { UpdateStage } from '../../preload/contract/updates';
import { log } from '../shell/log';

const DEB_EXECUTABLE = '/opt/Pinyon/pinyon';
const replacesItself =
  process.platform !== 'linux' || !!process.env.APPIMAGE || process.execPath === DEB_EXECUTABLE;

autoUpdater.logger = null;
autoUpdater.autoDownload = false;
// An install at the end of a session would race the shutdown, or ask for a password out of nowhere.
autoUpdater.autoInstallOnAppQuit = false;
// Without this, a copy from an archive is not even told of a new version.
autoUpdater.forceDevUpdateConfig = true;
// It would give the feed a lasting identifier of this computer.
autoUpdater.requestHeaders = { 'x-user-staging-id': '' };

/** Asks the feed, and downloads what is newer. Gives the stage that it ends in. */
export async function fetchUpdate(onProgress: (stage: UpdateStage) => void): Promise<UpdateStage> {
  const found = await autoUpdater.checkForUpdates().catch(log.error);
  if (!found) return { kind: 'check-failed' };
  if (!found.isUpdateAvailable) return { kind: 'current' };
  const { version } = found.updateInfo;
  if (!replacesItself) return { kind: 'by-hand', version };

  const report = ({ percent }: { percent: number }): void =>
    onProgress({ kind: 'downloading', version, percent: Math.floor(percent) });
  report({ percent: 0 });
  autoUpdater.on('download-progress', report);
  try {
    await autoUpdater.downloadUpdate();
    return { kind: 'ready', version };
  } catch (error) {
    log.error(error);
    return { kind: 'download-failed', version };
  } finally {
    autoUpdater.off('download-progress', report);
  }
}

/** For an app whose parts have finished. One version or the other opens afterwards. */
export function installAndReopen(): void {
  autoUpdater.once('error', (error) => {
    log.error(error);
    dialog.showErrorBox(t('notInstalled'), t('notInstalledDetail'));
    app.relaunch({ execPath: process.env.APPIMAGE });
    app.quit();
  });
  autoUpdater.quitAndInstall(true, true);
}
