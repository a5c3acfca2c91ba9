import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app, BrowserWindow } from 'electron';

export function localPaper(): 'Letter' | 'A4' {
  return ['US', 'CA'].includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4';
}

/** Prints the page that `writeHtml` saves, in a window where no script runs. */
export async function printToPdf(writeHtml: (path: string) => Promise<void>): Promise<Buffer> {
  const folder = await mkdtemp(join(tmpdir(), 'pinyon-export-'));
  const printer = new BrowserWindow({
    show: false,
    webPreferences: { sandbox: true, javascript: false, spellcheck: false, partition: 'export' },
  });
  try {
    await writeHtml(join(folder, 'page.html'));
    await printer.loadFile(join(folder, 'page.html'));
    return await printer.webContents.printToPDF({
      pageSize: localPaper(),
      printBackground: true,
      generateTaggedPDF: true,
    });
  } finally {
    printer.destroy();
    await rm(folder, { recursive: true, force: true });
  }
}
