import { isUtf8 } from 'node:buffer';
import { constants } from 'node:fs';
import { access, readFile, writeFile } from 'node:fs/promises';
import type { Pi } from '../host';

const NOT_UTF8 =
  'Nothing was changed: this file is not UTF-8 text, and edit would destroy its other characters. ' +
  'If it is text, read it, write it whole with the write tool, and tell the user that it is now UTF-8.';

/** Pi's own tool takes any file for UTF-8, and writes back a replacement mark for each byte that is not. */
export function editWithoutLoss(pi: Pi, cwd: string): ReturnType<Pi['createEditToolDefinition']> {
  return pi.createEditToolDefinition(cwd, {
    operations: {
      access: (path) => access(path, constants.R_OK | constants.W_OK),
      writeFile: (path, content) => writeFile(path, content),
      async readFile(path) {
        const bytes = await readFile(path);
        if (!isUtf8(bytes)) throw new Error(NOT_UTF8);
        return bytes;
      },
    },
  });
}
