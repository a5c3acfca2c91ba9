import { app, dialog, shell, type BrowserWindow } from 'electron';
import fs from 'node:fs/promises';
import path from 'node:path';
import { t } from '../../locales/attachments';
import { t as common } from '../../locales/common';
import { filesService } from '../../preload/contract/files';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import type { Converter } from './converter';
import { findMention } from './find-mention';
import { couldRun } from './openable';
import { servePreviewPages } from './preview-pages';

async function startsAsProgram(file: string): Promise<boolean> {
  await using handle = await fs.open(file);
  const { buffer } = await handle.read(Buffer.alloc(4));
  return /^(2321|7f454c46|cffaedfe|cafebabe)/.test(buffer.toString('hex'));
}

async function mayOpen(window: BrowserWindow, file: string): Promise<boolean> {
  const stats = await fs.stat(file);
  // Every file on some kinds of disk has the permission, so that alone says little.
  const isProgram = stats.isFile() && (stats.mode & 0o111) !== 0 && (await startsAsProgram(file));
  if (!couldRun(file, { isFolder: stats.isDirectory(), isProgram })) return true;
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: t('couldRun', { name: path.basename(file) }),
    detail: t('couldRunDetail'),
    buttons: [common('cancel'), t('openAnyway')],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
}

export function serveFiles(page: Peer, window: BrowserWindow, converter: Converter): void {
  const publish = servePreviewPages();
  page.serve(filesService, {
    find: ({ mention, cwd }) => findMention(mention, cwd, app.getPath('home')),
    async preview({ path: file }) {
      const preview = await converter.onFile(file, (api, source) => api.preview(source));
      return preview.kind === 'html'
        ? { kind: 'html' as const, url: publish(file, preview.html), hadScripts: preview.hadScripts }
        : preview;
    },
    async pdfPage({ path: file, page: number }) {
      const drawn = await converter.onFile(file, (api, { bytes }) =>
        api.drawPages({ bytes, pages: [number] }),
      );
      return (drawn.kind === 'pages' && drawn.pictures[0]) || null;
    },
    async open({ path: mention }) {
      const file = await fs.realpath(mention).catch(() => null);
      if (!file) return 'failed';
      if (!(await mayOpen(window, file))) return 'declined';
      return (await shell.openPath(file)) ? 'failed' : 'opened';
    },
    showInFolder: ({ path: file }) => shell.showItemInFolder(file),
  });
}
