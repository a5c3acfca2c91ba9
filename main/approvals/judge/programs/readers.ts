import { statOf, under } from '../../../common/disk';
import { setOf } from '../../../common/text';
import type { Effect } from '../effect';
import { onFiles, optionsOf, type Reading } from './invocation';

interface Reader {
  /** What it does with its operands; `none` where they are not files. */
  verb: 'read' | 'list' | 'none';
  /** Options that take a value which is no file. */
  valued?: string;
  /** Options that write, run something, or reach files that the command does not name. */
  refused?: string;
  /** A further operand would be written to, or would set something. */
  mostOperands?: number;
}

const CHECKSUM: Reader = { verb: 'read', refused: '-c --check' };
const TEXT: Reader = { verb: 'read' };
const NO_FILES: Reader = { verb: 'none' };
const NO_OPERANDS: Reader = { verb: 'none', mostOperands: 0 };

const READERS: Record<string, Reader> = {
  ls: { verb: 'list', refused: '-L --dereference' },
  tree: { verb: 'list', refused: '-o -R -l --fromfile --fromtabfile --infofile --hintro --houtro --gitfile' },
  du: { verb: 'list', refused: '-L -X --dereference --files0-from --exclude-from' },
  stat: { verb: 'list', valued: '-c --format --printf' },
  realpath: { verb: 'list' },
  readlink: { verb: 'list' },
  file: { verb: 'read', refused: '-C -f -m -M -z -Z --compile --files-from --magic-file --uncompress' },
  cat: TEXT,
  tac: TEXT,
  head: TEXT,
  tail: TEXT,
  nl: TEXT,
  rev: TEXT,
  fold: TEXT,
  fmt: TEXT,
  expand: TEXT,
  comm: TEXT,
  cmp: TEXT,
  od: TEXT,
  cksum: CHECKSUM,
  md5: CHECKSUM,
  md5sum: CHECKSUM,
  shasum: CHECKSUM,
  sha1sum: CHECKSUM,
  sha256sum: CHECKSUM,
  sha512sum: CHECKSUM,
  pdfinfo: TEXT,
  zipinfo: TEXT,
  hexdump: { verb: 'read', refused: '-f --format-file' },
  base64: { verb: 'read', refused: '-o -i --output' },
  wc: { verb: 'read', refused: '--files0-from' },
  cut: { verb: 'read', valued: '-d -f -c -b --delimiter --output-delimiter' },
  paste: { verb: 'read', valued: '-d --delimiters' },
  join: { verb: 'read', valued: '-t' },
  column: { verb: 'read', valued: '-s' },
  uniq: { verb: 'read', valued: '-f -s -w', mostOperands: 1 },
  sort: {
    verb: 'read',
    valued: '-t -k --key --field-separator',
    refused: '-o -T --output --compress-program --files0-from --temporary-directory',
  },
  tr: NO_FILES,
  seq: NO_FILES,
  basename: NO_FILES,
  dirname: NO_FILES,
  which: NO_FILES,
  type: NO_FILES,
  sleep: NO_FILES,
  cal: NO_FILES,
  id: NO_FILES,
  true: NO_FILES,
  false: NO_FILES,
  df: NO_FILES,
  pwd: NO_OPERANDS,
  whoami: NO_OPERANDS,
  uname: NO_OPERANDS,
  uptime: NO_OPERANDS,
  nproc: NO_OPERANDS,
  free: NO_OPERANDS,
  sw_vers: NO_OPERANDS,
  hostname: { ...NO_OPERANDS, refused: '-F -b --file --boot' },
};

function readingOf({ verb, valued, refused = '', mostOperands = Infinity }: Reader): Reading {
  return ({ args, folder }) => {
    const { operands, otherValues, has } = optionsOf(args, valued);
    if (has(refused) || operands.length > mostOperands) return null;
    if (verb === 'none') return [];
    // On macOS the options end at the first operand, and what looks like one after it is a file.
    const late = args.slice(args.indexOf(operands[0] ?? '') + 1).filter((arg) => /\/./.test(arg));
    return onFiles(verb, folder, [...operands, ...otherValues, ...(operands.length > 0 ? late : [])]);
  };
}

const SED_ADDRESS = String.raw`(?:\d+|\$|/(?:\\.|[^/\\\n[]|\[[^\]/\\\n[]+\])*/)`;
const SED_TEXT = String.raw`(?:\\.|(?!\1)[^\\\n[]|\[(?:(?!\1)[^\]\\\n[])+\])*`;
const SED_STEP = String.raw`(?:${SED_ADDRESS}(?:,${SED_ADDRESS})?)?!?(?:[pdq=]|s([/|#,])${SED_TEXT}\1(?:\\.|(?!\1)[^\\\n])*\1[gipI\d]*)`;
/** Printing, dropping and substituting only: sed can also read, write and run. */
const PLAIN_SED = new RegExp(String.raw`^(?: *${SED_STEP} *(?:;|$))+$`);

const sed: Reading = ({ args, folder }) => {
  const flags = args.filter((arg) => arg.startsWith('-'));
  if (!flags.every((flag) => /^-([nEr]*e?|[nEr]*i(\.\w+)?|-quiet|-in-place)$/.test(flag))) return null;
  const inPlace = flags.some((flag) => /^(-[nEr]*i|--in-place)/.test(flag));
  // On macOS `-i` is followed by an empty backup ending.
  const words = args.filter((arg) => !/^-[nEr]*i/.test(arg) && (arg !== '' || !inPlace));
  const { operands, valuesOf } = optionsOf(words, '-e');
  const scripts = valuesOf('-e').length > 0 ? valuesOf('-e') : operands.splice(0, 1);
  if (!scripts.every((script) => PLAIN_SED.test(script))) return null;
  return onFiles(inPlace ? 'change' : 'read', folder, operands);
};

/** In awk, `>` and `|` write or run only after `print`; before it they compare. */
const AWK_REACHES_OUT = /system|getline|ENVIRON|ARGV|SYMTAB|@|\\\n|print.*[>|]/s;

const awk: Reading = ({ args, folder }) => {
  let start = 0;
  while (/^-[Fv]/.test(args[start] ?? '')) start += args[start]?.length === 2 ? 2 : 1;
  const [script, ...files] = args.slice(start);
  if (script === undefined || [script, ...files].some((word) => word.startsWith('-'))) return null;
  return AWK_REACHES_OUT.test(script) ? null : onFiles('read', folder, files);
};

const jq: Reading = ({ args, folder }) => {
  if (!args.every((arg) => !arg.startsWith('-') || /^-[rcsSejMnR]+$|^--(raw-output|slurp)$/.test(arg)))
    return null;
  const [filter = '', ...files] = optionsOf(args).operands;
  return /\b(env|ENV|import|include|modulemeta)\b/.test(filter) ? null : onFiles('read', folder, files);
};

const diff: Reading = async ({ args, folder }) => {
  const { operands, otherValues, has } = optionsOf(args);
  if (has('-X -l --exclude-from --paginate --from-file --to-file')) return null;
  const effects: Effect[] = onFiles('read', folder, [...operands, ...otherValues]);
  for (const path of operands.map((operand) => under(folder, operand))) {
    if ((await statOf(path))?.isDirectory()) {
      effects.push({ kind: 'search', path, followsLinks: true, skips: () => false });
    }
  }
  return effects;
};

const date: Reading = ({ args }) => {
  const { operands, has } = optionsOf(args, '-d --date -v -I');
  // Any operand but a format sets the clock.
  const isLookUp =
    operands.every((operand) => operand.startsWith('+')) &&
    !args.some((arg) => /^-u*I$/.test(arg) && arg !== args.at(-1));
  return isLookUp && !has('-s -f -r --set --file --reference') ? [] : null;
};

const FILE_TESTS = setOf('-e -f -d -s -r -w -x -L -h');

const test: Reading = ({ args, folder }) => {
  const [operator = '', ...operands] = args[0] === '!' ? args.slice(1) : args;
  if (operands.length !== 1) return null;
  return FILE_TESTS.has(operator) ? onFiles('list', folder, operands) : /^-[nz]$/.test(operator) ? [] : null;
};

function firstThenFiles(first: RegExp, count: number): Reading {
  return ({ args: [option = '', ...files], folder }) =>
    first.test(option) && files.length === count && !files.some((file) => /^-|:/.test(file))
      ? onFiles('read', folder, files)
      : null;
}

const oneFile: Reading = ({ args, folder }) =>
  args.length === 1 && !/^[-@]/.test(args[0] ?? '') ? onFiles('read', folder, args) : null;

const pdftotext: Reading = ({ args, folder }) => {
  const [file, output, extra] = args.filter(
    (arg, at) => !/^-(layout|raw|q|f|l)$/.test(arg) && !/^-[fl]$/.test(args[at - 1] ?? ''),
  );
  return file && !file.startsWith('-') && output === '-' && !extra ? onFiles('read', folder, [file]) : null;
};

/** Programs that only look, as long as their arguments stay within what is listed here. */
export const READINGS = new Map<string, Reading>([
  ...Object.entries(READERS).map(([name, reader]) => [name, readingOf(reader)] as const),
  ...Object.entries({ sed, awk, jq, diff, date, test, pdftotext, xxd: oneFile, strings: oneFile }),
  ['tar', firstThenFiles(/^-?(tv?z?|tzv|vt|zt)f$/, 1)],
  ['unzip', firstThenFiles(/^-l$/, 1)],
  ['command', ({ args }) => (args[0] === '-v' ? [] : null)],
]);
