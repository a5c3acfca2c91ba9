import { readdirSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { fail } from '../../scripts/lib/run';
import { TARGET_NAMES } from './targets';

function choose<Name extends string>(
  option: string,
  given: string | undefined,
  known: readonly Name[],
): Name[] {
  const wanted = given?.split(',') ?? known;
  const unknown = wanted.find((name) => !known.includes(name as Name));
  if (unknown !== undefined) fail(`--${option} does not know "${unknown}". Choose from: ${known.join(', ')}`);
  return known.filter((name) => wanted.includes(name));
}

function wholeNumber(option: string, given: string): number {
  return /^[1-9]\d*$/.test(given) ? Number(given) : fail(`--${option} takes a whole number above 0.`);
}

export function readOptions() {
  const { values } = parseArgs({
    options: {
      runs: { type: 'string', default: '5' },
      seed: { type: 'string', default: '1' },
      chats: { type: 'string', default: '1000' },
      targets: { type: 'string' },
      workloads: { type: 'string' },
    },
  });
  const workloads = readdirSync(path.join(__dirname, 'workloads')).map((file) => path.parse(file).name);
  return {
    runs: wholeNumber('runs', values.runs),
    seed: wholeNumber('seed', values.seed),
    chats: wholeNumber('chats', values.chats),
    targets: choose('targets', values.targets, TARGET_NAMES),
    // `launch` always runs, and first: it meets the cold caches that the others should find warm.
    workloads: [...new Set(['launch', ...choose('workloads', values.workloads, workloads)])],
  };
}
