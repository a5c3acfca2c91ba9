import type { Verb } from '../../../../preload/contract/approval-request';
import { under } from '../../../common/disk';
import { setOf } from '../../../common/text';
import type { Effect, FileEffect } from '../effect';

/** A word as the program will get it; null if that is known only once the command runs. */
export type Argument = string | null;

/** The file names that one program prints for the next. */
export interface Names {
  paths: string[];
  /** False if the program may print only some of them. */
  exact: boolean;
  separator: 'line' | 'nul';
}

export interface Invocation {
  program: string;
  args: string[];
  folder: string;
}

/** What a program would do; null if these arguments take it beyond what is known of it. */
export type Reading = (invocation: Invocation) => Effect[] | null | Promise<Effect[] | null>;

const STREAMS = setOf('- /dev/null /dev/stdin');

export function onFiles(verb: Verb, folder: string, words: string[]): FileEffect[] {
  return words
    .filter((word) => !STREAMS.has(word))
    .map((word) => ({ kind: 'file', verb, path: under(folder, word) }));
}

export interface Options {
  operands: string[];
  /** Whether any of these options, given with spaces between, is present, in full or shortened. */
  has: (names: string) => boolean;
  valuesOf: (names: string) => string[];
  /** What follows `=` in the options that were not declared to take a value. */
  otherValues: string[];
}

/** Reads arguments as getopt does. `valued` names the options that take a value. */
export function optionsOf(args: string[], valued = ''): Options {
  const takesValue = setOf(valued);
  const given: { name: string; value?: string }[] = [];
  const operands: string[] = [];
  const rest = args.values();
  for (const arg of rest) {
    if (arg === '--') {
      for (const operand of rest) operands.push(operand);
    } else if (arg.startsWith('--')) {
      const [, name = '', value] = /^([^=]*)(?:=(.*))?$/s.exec(arg) ?? [];
      given.push({ name, value: value ?? (takesValue.has(name) ? rest.next().value : undefined) });
    } else if (/^-./s.test(arg)) {
      for (let at = 1; at < arg.length; at++) {
        const name = `-${arg.charAt(at)}`;
        given.push({
          name,
          value: takesValue.has(name) ? arg.slice(at + 1) || rest.next().value : undefined,
        });
        if (takesValue.has(name)) break;
      }
    } else {
      operands.push(arg);
    }
  }
  const valuesWhere = (wanted: (name: string) => boolean): string[] =>
    given.flatMap(({ name, value }) => (wanted(name) && value !== undefined ? [value] : []));
  return {
    operands,
    has: (names) =>
      [...setOf(names)].some((full) =>
        given.some(
          ({ name }) =>
            name === full || (name.startsWith('--') && !takesValue.has(name) && full.startsWith(name)),
        ),
      ),
    valuesOf: (names) => valuesWhere((name) => setOf(names).has(name)),
    otherValues: valuesWhere((name) => !takesValue.has(name)),
  };
}
