import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';

export const projectRoot = path.resolve(__dirname, '../..');

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Runs a program on this terminal, by default in the project's folder, and gives its exit code. */
export async function run(
  program: string,
  args: string[],
  env = process.env,
  cwd = projectRoot,
): Promise<number> {
  const child = spawn(program, args, { cwd, env, stdio: 'inherit' });
  // Passed on rather than obeyed, so that the program ends first and the caller can tidy up.
  const forward = (signal: NodeJS.Signals) => child.kill(signal);
  process.on('SIGINT', forward).on('SIGTERM', forward);
  try {
    await once(child, 'exit');
    return child.exitCode ?? 1;
  } finally {
    process.off('SIGINT', forward).off('SIGTERM', forward);
  }
}

/** The script behind a dependency's command. Running it with Node needs no shell on Windows. */
export function commandOf(dependency: string, command = dependency): string {
  const folder = path.join(projectRoot, 'node_modules', dependency);
  const { bin } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8')) as {
    bin: string | Record<string, string>;
  };
  const script = typeof bin === 'string' ? bin : bin[command];
  if (!script) throw new Error(`${dependency} has no command named ${command}`);
  return path.join(folder, script);
}

export function runTool(dependency: string, args: string[] = [], command = dependency): Promise<number> {
  return run(process.execPath, [commandOf(dependency, command), ...args]);
}
