import { copyFile, mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { entriesOf } from '../common/disk';
import { dataPath } from '../shell/paths';

export async function backUp(file: string): Promise<void> {
  await mkdir(dataPath('backups'), { recursive: true, mode: 0o700 });
  await copyFile(file, dataPath('backups', `${Date.now()}-${basename(file)}`));
}

export async function backupsOf(file: string): Promise<string[]> {
  return (await entriesOf(dataPath('backups')))
    .filter(({ name }) => name.replace(/^\d+-/, '') === basename(file))
    .map(({ parentPath, name }) => join(parentPath, name));
}
