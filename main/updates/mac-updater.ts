import { MacUpdater } from 'electron-updater';
import type { DownloadExecutorResult, DownloadExecutorTask } from 'electron-updater/out/AppUpdater';

/**
 * macOS's installer takes an update only from a server, which the library would open as the download ends
 * and keep for days. This opens it for the install alone.
 */
export class QuietMacUpdater extends MacUpdater {
  #openServer = (): Promise<unknown> => Promise.reject(new Error('No update has been downloaded'));

  protected override executeDownload(download: DownloadExecutorTask): Promise<DownloadExecutorResult> {
    return super.executeDownload({
      ...download,
      done: (event) => {
        this.#openServer = async () => download.done?.(event);
        return Promise.resolve();
      },
    });
  }

  override quitAndInstall(): void {
    this.#openServer()
      .then(() => super.quitAndInstall())
      .catch((error: Error) => this.dispatchError(error));
  }
}
