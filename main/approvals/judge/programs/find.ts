import type { Dirent } from 'node:fs';
import { basename } from 'node:path';
import { entryAt, under } from '../../../common/disk';
import { setOf } from '../../../common/text';
import { walk } from '../look-ups';
import type { Effect } from '../effect';
import { nameMatcher } from '../wildcard';
import { onFiles, type Invocation, type Names } from './invocation';

const PLAIN = setOf(
  '-a -and -print -print0 -empty -readable -writable -executable -depth -xdev -prune -quit -ls',
);
const CHOICES = setOf('-o -or ! -not ( )');
const VALUED = setOf(`
  -name -iname -path -ipath -wholename -regex -iregex -regextype -type -maxdepth -mindepth -size -mtime -mmin
  -atime -amin -ctime -cmin -newer -newermt -user -group -perm -links -printf`);

type Entry = Pick<Dirent, 'name' | 'isFile' | 'isDirectory'>;

export interface FindPlan {
  effects: Effect[];
  deletes: boolean;
  /** The commands after `-exec`. */
  commands: string[][];
  /** Whether it prints nothing but the names. */
  printsNames: boolean;
  /** Everything that it could match; null if that is too much to go through. */
  matches: () => Promise<Names | null>;
}

function testFor(option: string, value: string): ((entry: Entry) => boolean) | null {
  if (option === '-type' && value === 'f') return (entry) => entry.isFile();
  if (option === '-type' && value === 'd') return (entry) => entry.isDirectory();
  const fold = (text: string): string => (option === '-iname' ? text.toLowerCase() : text);
  const matches = /^-i?name$/.test(option) ? nameMatcher(fold(value)) : null;
  return matches && (({ name }) => matches(fold(name)));
}

/** Reads the arguments of `find`; null if one of them is not known to be harmless. */
export function planFind({ args, folder }: Invocation): FindPlan | null {
  const firstOption = args.findIndex((arg) => /^[-(!]/.test(arg));
  const named = firstOption < 0 ? args : args.slice(0, firstOption);
  const roots = named.length > 0 ? named : ['.'];
  const tests: ((entry: Entry) => boolean)[] = [];
  const commands: string[][] = [];
  const seen = new Set<string>();
  let [exact, deepest, hasActed] = [true, Infinity, false];
  const rest = args.slice(named.length);
  for (let option = rest.shift(); option !== undefined; option = rest.shift()) {
    seen.add(option);
    if (option === '-exec') {
      const end = rest.findIndex((arg, at) => arg === ';' || (arg === '+' && rest[at - 1] === '{}'));
      if (end < 1) return null;
      commands.push(rest.splice(0, end + 1).slice(0, -1));
    } else if (VALUED.has(option)) {
      const value = rest.shift() ?? '';
      // A test that follows an action does not narrow it.
      const test = hasActed ? null : testFor(option, value);
      if (test) tests.push(test);
      else if (option === '-maxdepth' && /^\d+$/.test(value)) deepest = Number(value);
      else exact = false;
    } else if (PLAIN.has(option) || CHOICES.has(option)) {
      exact &&= /^-(a|and|print0?|depth)$/.test(option);
    } else if (option !== '-delete') {
      return null;
    }
    hasActed ||= /^-(exec|delete|print0?)$/.test(option);
  }
  const narrowing = [...CHOICES].some((choice) => seen.has(choice)) ? [] : tests;
  const passes = (entry: Entry): boolean => narrowing.every((test) => test(entry));

  async function matches(): Promise<Names | null> {
    const paths: string[] = [];
    for (const root of roots) {
      const start = under(folder, root);
      const stats = await entryAt(start);
      if (!stats) continue;
      if (passes(Object.assign(stats, { name: basename(root) }))) paths.push(root);
      if (!stats.isDirectory()) continue;
      const { found, complete } = await walk(start, (_, depth) => depth > deepest);
      if (!complete) return null;
      for (const { path, entry } of found) if (passes(entry)) paths.push(root + path.slice(start.length));
    }
    return { paths, exact, separator: seen.has('-print0') ? 'nul' : 'line' };
  }

  return {
    effects: onFiles('list', folder, roots),
    deletes: seen.has('-delete'),
    commands,
    printsNames:
      commands.length === 0 &&
      !seen.has('-printf') &&
      !seen.has('-ls') &&
      !(seen.has('-print') && seen.has('-print0')),
    matches,
  };
}
