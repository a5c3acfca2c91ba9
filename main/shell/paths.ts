import { app } from 'electron';
import path from 'node:path';

export function builtPath(...parts: string[]): string {
  return path.join(app.getAppPath(), 'out', ...parts);
}

export function dataPath(...parts: string[]): string {
  return path.join(app.getPath('userData'), ...parts);
}

/** A packaged Pi stands outside the archive, where its commands can read its docs. */
export function piPath(): string {
  const root = app.isPackaged ? path.join(process.resourcesPath, 'pi') : app.getAppPath();
  return path.join(root, 'node_modules', '@earendil-works', 'pi-coding-agent');
}
