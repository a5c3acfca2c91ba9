import { basename } from 'node:path';
import type { Verb } from '../../../../preload/contract/approval-request';
import { statOf, under } from '../../../common/disk';
import type { Effect, FileEffect } from '../effect';
import { onFiles, optionsOf, type Reading } from './invocation';

/** No arguments that were understood must still not mean no question. */
function atLeastOne(effects: Effect[]): Effect[] | null {
  return effects.some((effect) => effect.kind === 'file' && effect.verb !== 'read') ? effects : null;
}

function granted(program: string, effects: FileEffect[]): FileEffect[] {
  // Overwriting loses a file as surely as deleting it, so no rule covers that.
  return effects.map((effect) =>
    effect.verb === 'replace' ? effect : { ...effect, grant: { kind: 'program', name: program } },
  );
}

async function writes(folder: string, words: string[], onExisting: Verb): Promise<FileEffect[]> {
  return Promise.all(
    onFiles('create', folder, words).map(async (effect) =>
      (await statOf(effect.path)) ? { ...effect, verb: onExisting } : effect,
    ),
  );
}

const remove: Reading = ({ args, folder }) => {
  const named = optionsOf(args).operands.filter((operand) => !/(^|\/)\.\.\/*$/.test(operand));
  return atLeastOne(onFiles('delete', folder, named));
};

const make: Reading = async ({ program, args, folder }) => {
  const { operands, has } = optionsOf(args, '-m -d -t');
  if (has('-r --reference')) return null;
  const made = await writes(folder, operands, 'change');
  return atLeastOne(
    granted(
      program,
      made.map((effect) => ({ ...effect, isFolder: program === 'mkdir' })),
    ),
  );
};

const tee: Reading = async ({ args, folder }) => {
  const { operands, has } = optionsOf(args);
  return writes(folder, operands, has('-a --append') ? 'change' : 'replace');
};

const transfer: Reading = async ({ program, args, folder }) => {
  if (!args.every((arg) => !arg.startsWith('-') || /^-([rRapvnif]+|-)$/.test(arg))) return null;
  const sources = optionsOf(args).operands;
  const target = sources.pop();
  if (target === undefined || sources.length === 0) return null;
  const intoFolder = (await statOf(under(folder, target)))?.isDirectory();
  const targets = intoFolder ? sources.map((source) => `${target}/${basename(source)}`) : [target];
  const written = await writes(folder, targets, 'replace');
  if (program === 'mv') {
    const arrivals = written.map((effect) =>
      effect.verb === 'create' ? { ...effect, isImplied: true } : effect,
    );
    return granted(program, [...onFiles('move', folder, sources), ...arrivals]);
  }
  const copied = onFiles('read', folder, sources).map(({ path }): Effect => ({
    kind: 'search',
    path,
    followsLinks: true,
    skips: () => false,
  }));
  return atLeastOne([...copied, ...granted(program, written)]);
};

/** Programs whose changes to files can be told from their arguments. */
export const CHANGERS = new Map<string, Reading>([
  ...['rm', 'rmdir', 'unlink', 'trash'].map((name) => [name, remove] as const),
  ['mkdir', make],
  ['touch', make],
  ['tee', tee],
  ['cp', transfer],
  ['mv', transfer],
]);
