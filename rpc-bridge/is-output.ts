import { tmpdir } from 'node:os';
import { basename, dirname } from 'node:path';

const OUTPUT_NAME = /^pi-[a-z-]+-[\da-f]{16}\.\w+$/;

/** Where Pi puts, and how it names, a long output, an MCP server's binary result or a script's picture. */
export function isOutput(path: string): boolean {
  return OUTPUT_NAME.test(basename(path)) && dirname(path) === tmpdir();
}
