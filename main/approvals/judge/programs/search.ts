import { under } from '../../../common/disk';
import { setOf } from '../../../common/text';
import type { Effect, SearchEffect } from '../effect';
import { nameMatcher } from '../wildcard';
import { onFiles, optionsOf, type Invocation, type Options, type Reading } from './invocation';

const FAMILIAR =
  setOf(`--recursive --line-number --ignore-case --count --files-with-matches --fixed-strings --hidden
  --no-heading --include --exclude --exclude-dir --glob --type`);

/** Tests a name against simple wildcards; null if there are none, or one of them is not simple. */
export function anyName(patterns: string[]): ((name: string) => boolean) | null {
  const matchers = patterns.map((pattern) => (/[/{!]/.test(pattern) ? null : nameMatcher(pattern)));
  if (patterns.length === 0 || matchers.includes(null)) return null;
  return (name) => matchers.some((matches) => matches?.(name));
}

function filesOf({ operands, has }: Options): string[] {
  return has('-e -f --regexp --file --files') ? operands : operands.slice(1);
}

function searches(
  { args, folder }: Invocation,
  files: string[],
  how: Omit<SearchEffect, 'kind' | 'path'>,
): Effect[] {
  // An unknown option may take the next word, so that what looked like a file is the pattern.
  const isDoubtful = args.some((arg) => /^--[^=]+$/.test(arg) && !FAMILIAR.has(arg));
  const roots = files.length === 0 || isDoubtful ? [...files, '.'] : files;
  return roots.map((root) => ({ kind: 'search', path: under(folder, root), ...how }));
}

const GREP_VALUED = `-e -f -m -A -B -C -d -D -X --regexp --file --include --exclude --exclude-dir --max-count
  --after-context --before-context`;

export const grep: Reading = (invocation) => {
  const { args, folder } = invocation;
  const options = optionsOf(args, GREP_VALUED);
  const { has, valuesOf, otherValues } = options;
  if (has('-d -D -f -S --directories --devices --file --exclude-from')) return null;
  const files = filesOf(options);
  const reads = onFiles('read', folder, [...files, ...otherValues]);
  if (!has('-r -R --recursive --dereference-recursive')) return reads;
  // With both kinds of filter their order decides, so neither is relied on.
  const included = has('--exclude') ? null : anyName(valuesOf('--include'));
  const excluded = has('--include') ? null : anyName(valuesOf('--exclude'));
  const excludedFolder = anyName(valuesOf('--exclude-dir'));
  const isShortened = args.some((arg) => /^--in(c|cl|clu|clud)(=|$)/.test(arg));
  const skips: SearchEffect['skips'] = (name, isFolder) =>
    !isShortened && (isFolder ? !!excludedFolder?.(name) : !!excluded?.(name) || included?.(name) === false);
  return [
    ...reads,
    ...searches(invocation, files, { followsLinks: has('-R --dereference-recursive'), skips }),
  ];
};

const RG_VALUED = `-e -f -g -t -T -m -A -B -C -r -M -d -j -E --regexp --file --glob --iglob --type --type-not
  --max-count --max-depth --replace --color --sort --context --after-context --before-context`;

export const rg: Reading = (invocation) => {
  const { args, folder } = invocation;
  const options = optionsOf(args, RG_VALUED);
  const { has, valuesOf, otherValues } = options;
  if (has('-f -z --file --pre --pre-glob --hostname-bin --search-zip --ignore-file --type-add')) return null;
  const files = filesOf(options);
  const followsLinks = has('-L --follow');
  if (args.includes('--files')) return followsLinks ? null : onFiles('list', folder, files);
  const included = has('--iglob --glob-case-insensitive') ? null : anyName(valuesOf('-g --glob'));
  // A wildcard or a type brings in the hidden files that it matches.
  const seesHidden = has('-. -u -g -t --hidden --unrestricted --glob --iglob --type');
  const skips: SearchEffect['skips'] = (name, isFolder) =>
    (!seesHidden && name.startsWith('.')) || (!isFolder && included?.(name) === false);
  return [
    ...onFiles('read', folder, [...files, ...otherValues]),
    ...searches(invocation, files, { followsLinks, skips }),
  ];
};
