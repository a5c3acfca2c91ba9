import { randomUUID } from 'node:crypto';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app, BrowserWindow } from 'electron';
import { sessionApart, type Served } from './app-protocol';
import { APP_ORIGIN, DOCUMENT_POLICY } from './page-policy';

/** The files being printed, by address. */
const printing = new Map<string, string>();

async function printedPage({ href }: URL): Promise<Served | null> {
  const file = printing.get(href);
  return file
    ? { body: await readFile(file), type: 'text/html; charset=utf-8', policy: DOCUMENT_POLICY }
    : null;
}

export function localPaper(): 'Letter' | 'A4' {
  return ['US', 'CA'].includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4';
}

/** Prints the page that `writeHtml` saves, in a window where no script runs. */
export async function printToPdf(writeHtml: (path: string) => Promise<void>): Promise<Buffer> {
  const folder = await mkdtemp(join(tmpdir(), 'pinyon-export-'));
  const file = join(folder, 'page.html');
  const address = `${APP_ORIGIN}/${randomUUID()}`;
  printing.set(address, file);
  const printer = new BrowserWindow({
    show: false,
    webPreferences: {
      sandbox: true,
      javascript: false,
      spellcheck: false,
      session: sessionApart('print', printedPage),
    },
  });
  try {
    await writeHtml(file);
    await printer.loadURL(address);
    return await printer.webContents.printToPDF({
      pageSize: localPaper(),
      printBackground: true,
      generateTaggedPDF: true,
    });
  } finally {
    printing.delete(address);
    printer.destroy();
    await rm(folder, { recursive: true, force: true });
  }
}
