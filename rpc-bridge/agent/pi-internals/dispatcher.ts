import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

let configure = (): void => {};

/** Pi does not export this step of its start, so it is taken from where its own RPC entry takes it. */
export async function findDispatcherSetUp(bundle: string): Promise<void> {
  const entry = readFileSync(join(bundle, 'rpc-entry.js'), 'utf8');
  const chunk = /\bconfigureHttpDispatcher\b[^}]*\}from"([^"]+)"/.exec(entry)?.[1];
  if (!chunk) throw new Error('This version of Pi cannot be given a proxy');
  const address = pathToFileURL(join(bundle, chunk)).href;
  ({ configureHttpDispatcher: configure } = (await import(/* @vite-ignore */ address)) as {
    configureHttpDispatcher: () => void;
  });
}

/** Has `fetch` follow the proxy variables as they are now. Pi's client knows SOCKS, and Node's own does not. */
export function setUpDispatcher(): void {
  configure();
}
