import { app, clipboard } from 'electron';
import { currentLocale } from '../../locales/catalogue';
import { dependencies } from '../../package.json';
import { diagnosticsService } from '../../preload/contract/diagnostics';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import { lastLogLines } from '../shell/log';

const LINES_SHOWN = 40;

/** In English whatever the app's language, since it is for those who maintain Pinyon. */
async function report(): Promise<string> {
  const { electron, chrome, node } = process.versions;
  const errors = await lastLogLines(LINES_SHOWN);
  return [
    `Pinyon ${app.getVersion()}${app.isPackaged ? '' : ' (from source)'}`,
    `Pi ${dependencies['@earendil-works/pi-coding-agent']}`,
    `Electron ${electron}, Chromium ${chrome}, Node ${node}`,
    `${process.platform} ${process.getSystemVersion()} ${process.arch}, ${currentLocale()}`,
    '',
    errors.length > 0 ? 'Recent errors:' : 'No recent errors.',
    ...errors,
  ].join('\n');
}

export function serveDiagnostics(page: Peer): void {
  // The page may write to the clipboard only while it has the focus, which a menu can take.
  page.serve(diagnosticsService, { copy: async () => clipboard.writeText(await report()) });
}
