import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { isOutput } from '../../is-output';

/**
 * Pi names some of its output files only in a result's text, and others only once a command has ended. It makes
 * them all with one of two calls, and with the flag that refuses a file which is there already.
 */
export function watchOutputFiles(onMaking: (path: string) => void): void {
  function note(path: unknown, flag: unknown): void {
    if (flag === 'wx' && typeof path === 'string' && isOutput(path)) onMaking(path);
  }
  const { createWriteStream } = fs;
  fs.createWriteStream = (path, options) => {
    if (typeof options === 'object') note(path, options?.flags);
    return createWriteStream(path, options);
  };
  const { writeFile } = fs.promises;
  fs.promises.writeFile = (path, data, options) => {
    if (typeof options === 'object') note(path, options?.flag);
    return writeFile(path, data, options);
  };
  syncBuiltinESMExports();
}
