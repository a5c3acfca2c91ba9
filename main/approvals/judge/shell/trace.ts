import { resolve } from 'node:path';
import { statOf, under } from '../../../common/disk';
import { setOf } from '../../../common/text';
import { MOST_ENTRIES } from '../look-ups';
import { UNCLEAR, type Effect } from '../effect';
import type { Argument, Names } from '../programs/invocation';
import { effectsOfProgram, type Piping } from '../programs/programs';
import { escapeWildcards, expandWildcards } from '../wildcard';
import { expandBraces } from './braces';
import type { Command, Redirect, Statement, Word } from './syntax';
import { withDrive } from '../../../common/tool-path';

const NOT_FILES = setOf('/dev/null /dev/stdout /dev/stderr');
/** Any other variable could hold a key, so even showing it asks. */
const HARMLESS_VARIABLES = setOf('? USER LOGNAME SHELL PATH LANG OSTYPE HOSTNAME');
const MOST_FOLDERS = 16;

type Variables = ReadonlyMap<string, string>;

/** The folders that the shell may be in after a statement, if it succeeded and if it failed. */
interface Outcome {
  ok: string[];
  failed: string[];
  /** The files whose names it prints, where that is known. */
  names?: Names;
}

function union(...lists: string[][]): string[] {
  return [...new Set(lists.flat())];
}

function either(folders: string[]): Outcome {
  return { ok: folders, failed: folders };
}

function programOf(statement: Statement | undefined): string | undefined {
  const [part, ...rest] = statement?.type === 'command' ? (statement.words[0] ?? []) : [];
  return part?.type === 'pattern' && rest.length === 0 ? part.pattern : undefined;
}

function isPwd(statement: Statement): boolean {
  const [step, ...rest] = 'steps' in statement ? statement.steps : [];
  if (step?.type !== 'command' || rest.length > 0) return false;
  return programOf(step) === 'pwd' && step.words.length === 1 && !step.isRerouted;
}

/** Follows a command line along every way that it could take, and notes what it would do. Nothing is run. */
class Trace {
  readonly effects: Effect[] = [];
  #budget = MOST_ENTRIES;

  constructor(private readonly home: string) {}

  async follow(
    statement: Statement,
    folders: string[],
    variables: Variables,
    piping?: Piping,
  ): Promise<Outcome> {
    if (this.#budget-- < 0 || folders.length > MOST_FOLDERS) {
      this.effects.push(UNCLEAR);
      return either([]);
    }
    switch (statement.type) {
      case 'command': {
        const outcomes: Outcome[] = [];
        for (const folder of folders)
          outcomes.push(await this.#command(statement, folder, variables, piping));
        return {
          ok: union(...outcomes.map(({ ok }) => ok)),
          failed: union(...outcomes.map(({ failed }) => failed)),
          names: outcomes.length === 1 ? outcomes[0]?.names : undefined,
        };
      }
      case 'and':
      case 'or': {
        const [goesOn, ends] =
          statement.type === 'and' ? (['ok', 'failed'] as const) : (['failed', 'ok'] as const);
        const left = await this.follow(statement.left, folders, variables);
        // Even a step that seems out of reach is judged.
        const right = await this.follow(
          statement.right,
          left[goesOn].length > 0 ? left[goesOn] : folders,
          variables,
        );
        return { ok: right.ok, failed: right.failed, [ends]: union(left[ends], right[ends]) };
      }
      case 'loop':
        return this.#loop(statement, folders, variables);
      default: {
        if (statement.type === 'unclear') this.effects.push(UNCLEAR);
        const isCertain = statement.type === 'sequence' || statement.type === 'subshell';
        let current = folders;
        let names: Names | undefined;
        for (const [index, step] of statement.steps.entries()) {
          const feedsAnother =
            statement.type === 'pipeline' && programOf(statement.steps[index + 1]) === 'xargs';
          const outcome = await this.follow(step, current, variables, { input: names, feedsAnother });
          current = union(outcome.ok, outcome.failed, isCertain ? [] : current);
          if (statement.type === 'pipeline') names = outcome.names;
        }
        return either(statement.type === 'subshell' ? folders : current);
      }
    }
  }

  async #loop(loop: Statement & { type: 'loop' }, folders: string[], variables: Variables): Promise<Outcome> {
    // An inner loop would leave its last value in the outer one's variable.
    if (variables.has(loop.variable)) this.effects.push(UNCLEAR);
    for (const folder of folders) {
      for (const value of await this.#expandAll(loop.values, folder, variables)) {
        const inner = new Map(variables);
        if (value !== null) inner.set(loop.variable, value);
        const { ok, failed } = await this.follow(loop.body, [folder], inner);
        if (value === null || [...ok, ...failed].some((after) => after !== folder))
          this.effects.push(UNCLEAR);
      }
    }
    return either(folders);
  }

  async #command(command: Command, folder: string, variables: Variables, piping?: Piping): Promise<Outcome> {
    const [program, ...args] = await this.#expandAll(command.words, folder, variables);
    for (const redirect of command.redirects) await this.#redirect(redirect, folder, variables);
    if (program === 'cd') return this.#changeFolder(args, folder, command.redirects.length === 0);
    if (program === null) this.effects.push(UNCLEAR);
    if (typeof program !== 'string') return either([folder]);
    const { effects, names } = await effectsOfProgram(
      program,
      args,
      folder,
      command.isRerouted ? {} : piping,
    );
    this.#budget -= effects.length;
    for (const effect of effects) this.effects.push(effect);
    return { ...either([folder]), names };
  }

  async #changeFolder(args: Argument[], folder: string, isPlain: boolean): Promise<Outcome> {
    const [target = this.home] = args;
    if (target === null || target.startsWith('-') || args.length > 1) {
      this.effects.push(UNCLEAR);
      return either([folder]);
    }
    const path = resolve(folder, withDrive(target));
    this.effects.push({ kind: 'file', verb: 'list', path });
    // Looking up `.` inside it needs the same right as entering it.
    const canEnter = (await statOf(`${path}/.`)) !== null;
    const written = under(folder, target);
    if (target.split('/').includes('..') && !(canEnter && (await statOf(written))))
      this.effects.push(UNCLEAR);
    return { ok: [path], failed: canEnter && isPlain ? [] : [folder] };
  }

  async #redirect({ mode, target }: Redirect, folder: string, variables: Variables): Promise<void> {
    for (const word of await this.#expand(target, folder, variables)) {
      if (word === null) this.effects.push(UNCLEAR);
      if (word === null || NOT_FILES.has(word)) continue;
      const path = under(folder, word);
      const onExisting = mode === 'append' ? 'change' : 'replace';
      const verb = mode === 'read' ? 'read' : (await statOf(path)) ? onExisting : 'create';
      this.effects.push({ kind: 'file', verb, path });
    }
  }

  async #expandAll(words: Word[], folder: string, variables: Variables): Promise<Argument[]> {
    const expanded: Argument[][] = [];
    for (const word of words) expanded.push(await this.#expand(word, folder, variables));
    return expanded.flat();
  }

  async #expand(word: Word, folder: string, variables: Variables): Promise<Argument[]> {
    const pattern = await this.#substitute(word, folder, variables);
    if (pattern === null) return [null];
    const words: Argument[][] = [];
    const patterns = expandBraces(pattern);
    for (const each of patterns ?? [null]) {
      const whole = each?.replace(/^~(?=\/|$)/, () => escapeWildcards(this.home));
      const match =
        whole === undefined || whole.startsWith('~') ? null : await expandWildcards(whole, folder);
      if (!match) this.effects.push(UNCLEAR);
      for (const path of match?.listed ?? []) this.effects.push({ kind: 'file', verb: 'list', path });
      words.push(match?.words ?? [null]);
    }
    return words.flat();
  }

  /** The word as one pattern, or null if some of it is known only once the command runs. */
  async #substitute(word: Word, folder: string, variables: Variables): Promise<string | null> {
    const known = new Map([...variables, ['HOME', this.home], ['PWD', folder]]);
    const pieces: (string | null)[] = [];
    for (const part of word) {
      if (part.type === 'pattern') {
        pieces.push(part.pattern);
      } else if (part.type === 'pipe') {
        await this.follow(part.from, [folder], variables);
        // What comes through the pipe has just been judged, so to the reader it is like its own input.
        pieces.push(word.length === 1 ? '/dev/stdin' : null);
      } else {
        if (part.type === 'output') await this.follow(part.of, [folder], variables);
        else if (!known.has(part.name) && !HARMLESS_VARIABLES.has(part.name)) this.effects.push(UNCLEAR);
        const value = part.type === 'variable' ? known.get(part.name) : isPwd(part.of) ? folder : undefined;
        const isOneWord = value !== undefined && (part.quoted || /^[^\s*?[\\]+$/.test(value));
        pieces.push(isOneWord ? escapeWildcards(value) : null);
      }
    }
    if (!pieces.includes(null)) return pieces.join('');
    // A wildcard after unknown text could look into any folder.
    if (/[*?[]/.test(pieces.join('').replaceAll(/\\./gs, ''))) this.effects.push(UNCLEAR);
    return null;
  }
}

export async function effectsOfStatement(
  statement: Statement,
  folder: string,
  home: string,
): Promise<Effect[]> {
  const trace = new Trace(home);
  await trace.follow(statement, [folder], new Map());
  return trace.effects;
}
