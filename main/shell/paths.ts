import { app } from 'electron';
import fs from 'node:fs';
import path from 'node:path';

export function builtPath(...parts: string[]): string {
  return path.join(app.getAppPath(), 'out', ...parts);
}

export function dataPath(...parts: string[]): string {
  return path.join(app.getPath('userData'), ...parts);
}

/** A packaged Pi stands outside the archive, where its commands can read its docs. */
export function piPath(): string {
  return piAbove(app.isPackaged ? path.join(process.resourcesPath, 'pi') : app.getAppPath());
}

/** npm may install it beside Pinyon rather than inside. */
function piAbove(folder: string): string {
  const pi = path.join(folder, 'node_modules', '@earendil-works', 'pi-coding-agent');
  const parent = path.dirname(folder);
  return app.isPackaged || parent === folder || fs.existsSync(pi) ? pi : piAbove(parent);
}
