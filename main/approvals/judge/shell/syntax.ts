/** A piece of a word. A `pattern` is text in which whatever was quoted stands behind a backslash. */
export type Part =
  | { type: 'pattern'; pattern: string }
  | { type: 'variable'; name: string; quoted: boolean }
  | { type: 'output'; of: Statement; quoted: boolean }
  | { type: 'pipe'; from: Statement };

export type Word = Part[];

export interface Redirect {
  mode: 'read' | 'write' | 'append';
  target: Word;
}

export interface Command {
  type: 'command';
  words: Word[];
  redirects: Redirect[];
  /** Its input or output is not, or not only, what a pipeline would give it. */
  isRerouted?: boolean;
}

/** The part of the shell's language that is understood. All else is `unclear`, with what was found inside. */
export type Statement =
  | Command
  | { type: 'and' | 'or'; left: Statement; right: Statement }
  /** In `branches`, any step may be skipped or run in the background. */
  | { type: 'sequence' | 'branches' | 'pipeline' | 'subshell' | 'unclear'; steps: Statement[] }
  | { type: 'loop'; variable: string; values: Word[]; body: Statement };
