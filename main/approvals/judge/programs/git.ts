import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { entryAt, under, realLocation } from '../../../common/disk';
import { setOf } from '../../../common/text';
import type { Effect } from '../effect';
import { onFiles, optionsOf, type Reading } from './invocation';
import { runOf } from './runs';

const LOOK_UPS = setOf(`
  status log diff show blame shortlog describe rev-parse rev-list ls-files ls-tree cat-file show-ref merge-base
  diff-tree count-objects check-ignore for-each-ref`);
const REFUSED = `--output --ext-diff --textconv --filters --no-index --contents --show-signature --exclude-from
  --ignore-revs-file --pathspec-from-file --batch --batch-command --stdin --help -O -X`;
const BRANCH_LISTING =
  /^(-[arvl]+|--(all|remotes|list|verbose|show-current|no-color|(no-)?merged)|--(sort|format)=.*)$/;

/** The subcommands that look with some arguments and change things with others. */
const SOMETIMES_LOOKS = new Map<string, (args: string[]) => boolean>([
  ['branch', (args) => args.every((arg) => BRANCH_LISTING.test(arg))],
  ['tag', (args) => args.every((arg) => /^(-l|-n\d*|--list|--sort=.*)$/.test(arg))],
  ['remote', (args) => args.every((arg) => arg === '-v')],
  ['stash', ([action]) => action === 'list' || action === 'show'],
  ['worktree', ([action]) => action === 'list'],
  ['reflog', (args) => args.every((arg) => /^(show|-\d+|--oneline)$/.test(arg))],
  ['config', (args) => /^(--get )?user\.(name|email)$/.test(args.join(' '))],
]);

/** Each of these makes git run a program while it only looks. */
const RUNS_PROGRAMS =
  /fsmonitor|external|textconv|command|\[\s*(filter|include|gpg)|worktree|promisor|partialclone/i;

/** A folder from elsewhere brings its own git settings, and any folder with a HEAD file may pass for a repository. */
async function settingsRunPrograms(start: string): Promise<boolean> {
  for (let folder = await realLocation(start); ; folder = dirname(folder)) {
    const own = join(folder, '.git');
    if (await entryAt(join(own, 'HEAD')))
      return RUNS_PROGRAMS.test(await readFile(join(own, 'config'), 'utf8').catch(() => ''));
    if ((await entryAt(own)) || (await entryAt(join(folder, 'HEAD')))) return true;
    if (dirname(folder) === folder) return false;
  }
}

export const git: Reading = async (invocation) => {
  let { args, folder } = invocation;
  if (args[0] === '--no-pager') args = args.slice(1);
  if (args[0] === '-C' && args[1]) [folder, args] = [under(folder, args[1]), args.slice(2)];
  const [subcommand = '', ...rest] = args;
  const where = onFiles('list', folder, ['.']);
  const { operands, has } = optionsOf(rest, '--grep --author --format --pretty');
  const isSearch = subcommand === 'grep' && !has('-f --open-files-in-pager --untracked');
  const looks = isSearch || LOOK_UPS.has(subcommand) || SOMETIMES_LOOKS.get(subcommand)?.(rest);
  if (!looks) return [...where, ...(await runOf({ program: 'git', args, folder }))];
  if (has(REFUSED) || (subcommand === 'blame' && has('-S'))) return null;
  // `HEAD:.env` names a file too.
  const named = operands.flatMap((operand) => [operand, operand.replace(/^[^:]*:(\d:|\([^)]*\))?/, '')]);
  const effects: Effect[] = [...where, ...onFiles('read', folder, named)];
  // git matches wildcards by itself, hidden files included.
  if (isSearch || named.some((name) => /[*?[]/.test(name))) {
    effects.push({ kind: 'search', path: folder, followsLinks: false, skips: () => false });
  }
  if (await settingsRunPrograms(folder)) {
    const name = `git ${subcommand}`;
    effects.push({ kind: 'run', purpose: 'program', name, grant: { kind: 'program', name } });
  }
  return effects;
};
