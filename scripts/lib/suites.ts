import { prepareElectron, prepareUnattended } from './prepare';
import { commandOf, run, runTool } from './run';

/** Unit tests run on Electron's Node, as the product does: Node 20 has no `node:sqlite`. */
export function runUnitTests(args: string[]): Promise<number> {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  return run(prepareElectron().executable, [commandOf('vitest'), 'run', ...args], env);
}

export function runEndToEndTests(args: string[]): Promise<number> {
  prepareUnattended();
  return runTool('@playwright/test', ['test', ...args], 'playwright');
}
