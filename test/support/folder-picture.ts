import fs from 'node:fs';
import path from 'node:path';

/** Every name under a folder with its kind, mode and bytes, for comparing whole trees. */
export function folderPicture(folder: string, prefix = ''): Record<string, string> {
  const picture: Record<string, string> = {};
  for (const name of fs.readdirSync(folder)) {
    const at = path.join(folder, name);
    const stats = fs.lstatSync(at);
    const mode = (stats.mode & 0o777).toString(8);
    if (stats.isSymbolicLink()) picture[prefix + name] = `link ${fs.readlinkSync(at)}`;
    else if (stats.isFile()) picture[prefix + name] = `file ${mode} ${fs.readFileSync(at, 'latin1')}`;
    else
      Object.assign(picture, { [prefix + name]: `folder ${mode}` }, folderPicture(at, `${prefix}${name}/`));
  }
  return picture;
}
