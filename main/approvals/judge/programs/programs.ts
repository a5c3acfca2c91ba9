import { setOf } from '../../../common/text';
import { UNCLEAR, type Effect } from '../effect';
import { CHANGERS } from './changers';
import { planFind } from './find';
import { git } from './git';
import { onFiles, type Argument, type Invocation, type Names, type Reading } from './invocation';
import { READINGS } from './readers';
import { purposeOf, runOf } from './runs';
import { grep, rg } from './search';

const KNOWN = new Map<string, Reading>([
  ...READINGS,
  ...CHANGERS,
  ...Object.entries({ git, rg, grep, egrep: grep, fgrep: grep }),
]);
const TELLS_VERSION = setOf('node npm python python3 pip pip3 git ruby perl java bash pandoc ffmpeg curl');
const SHORT_VERSION = /^((node|npm) -v|(python|pip)3? -V)$/;
/** These treat all their files alike, so judging every file that they might get covers the ones they do get. */
const TAKES_MANY = setOf('cat wc grep head tail ls stat file du basename dirname md5sum sha256sum shasum rm');

interface Result {
  effects: Effect[];
  names?: Names;
}

async function onEach(command: string[], names: Names | null, folder: string): Promise<Effect[]> {
  const [program = '', ...args] = command;
  const [first] = names?.paths ?? [];
  const isPlain = args.every((arg, at) => !arg.includes('{}') || (arg === '{}' && at === args.length - 1));
  if (!names || !TAKES_MANY.has(program) || !isPlain) {
    return (await effectsOfProgram(program, [...args, null], folder)).effects.concat(UNCLEAR);
  }
  // The first name is given twice, in case the program takes it for its pattern.
  const all = [...args.filter((arg) => arg !== '{}'), ...(first ? [first] : []), ...names.paths];
  const { effects } = await effectsOfProgram(program, all, folder);
  return effects.map((effect) => (effect.kind === 'file' ? { ...effect, perhaps: !names.exact } : effect));
}

async function find(invocation: Invocation, feedsAnother: boolean): Promise<Result> {
  const plan = planFind(invocation);
  if (!plan) return { effects: await runOf(invocation, false) };
  const { folder } = invocation;
  const names = plan.deletes || plan.commands.length > 0 || feedsAnother ? await plan.matches() : null;
  const effects = [plan.effects];
  for (const command of plan.commands) effects.push(await onEach(command, names, folder));
  if (plan.deletes) {
    const deleted = onFiles('delete', folder, names?.paths ?? []);
    effects.push(
      deleted.length > 0
        ? deleted.map((effect) => ({ ...effect, perhaps: !names?.exact }))
        : [{ kind: 'run', purpose: 'erase', name: 'find' }],
    );
  }
  return { effects: effects.flat(), names: (plan.printsNames && names) || undefined };
}

function xargs({ args, folder }: Invocation, input?: Names): Promise<Effect[]> {
  const start = args.findIndex((arg) => !/^-[0r]+$/.test(arg));
  const flags = args.slice(0, Math.max(start, 0));
  const separator = flags.some((flag) => flag.includes('0')) ? 'nul' : 'line';
  // Without `-0`, xargs splits names at spaces and reads quotes in them.
  const isWhole =
    input?.separator === separator && (separator === 'nul' || !/[\s'"\\]/.test(input.paths.join('')));
  const command = args.slice(start);
  if (start < 0 || command[0]?.startsWith('-')) return Promise.resolve([UNCLEAR]);
  return onEach(command, isWhole ? input : null, folder);
}

/** printf can also set variables, with `-v` or `%n`. */
function onlyPrints(program: string, [format]: Argument[]): boolean {
  return (
    program === 'echo' ||
    (program === 'printf' &&
      typeof format === 'string' &&
      !/^-v|%[^a-zA-Z]*[a-z]?n/.test(format.replaceAll(/%[\d.-]*[sdf%]/g, '')))
  );
}

export interface Piping {
  /** What the program before it in a pipeline prints. */
  input?: Names;
  /** Whether the next program takes its output as arguments. */
  feedsAnother?: boolean;
}

export async function effectsOfProgram(
  program: string,
  given: Argument[],
  folder: string,
  { input, feedsAnother = false }: Piping = {},
): Promise<Result> {
  if (onlyPrints(program, given)) return { effects: [] };
  const args = given.filter((arg) => arg !== null);
  if (args.length < given.length) {
    const purpose = purposeOf(program, args);
    const isTelling = purpose !== 'program' || !KNOWN.has(program) || CHANGERS.has(program);
    return { effects: isTelling ? [{ kind: 'run', purpose, name: program }, UNCLEAR] : [UNCLEAR] };
  }
  const invocation = { program, args, folder };
  if (TELLS_VERSION.has(program) && args.join(' ') === '--version') return { effects: [] };
  if (SHORT_VERSION.test([program, ...args].join(' '))) return { effects: [] };
  if (program === 'find') return find(invocation, feedsAnother);
  if (program === 'xargs') return { effects: await xargs(invocation, input) };
  const reading = KNOWN.get(program);
  return { effects: (await reading?.(invocation)) ?? (await runOf(invocation, !reading)) };
}
