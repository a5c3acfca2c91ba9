import { t } from '../../../locales/activity';
import { NOT_ALLOWED, NOT_ANSWERED } from '../../../preload/contract/approval-request';
import { textOf } from '../../../preload/contract/body-of';
import { fieldsOf, stringOf } from '../../../preload/contract/fields';
import type { Body } from '../../../preload/contract/transcript';
import { countChanges, diffRows } from '../../ui/diff-rows';
import { lastNameIn } from '../../ui/last-name';
import type { ToolStep } from './tool-step';

export type StepKind =
  | 'read'
  | 'write'
  | 'edit'
  | 'command'
  | 'search'
  | 'list'
  | 'script'
  | 'pictures'
  | 'page'
  | 'lookUp'
  | 'tool';

const KINDS = new Map<string, StepKind>([
  ['read', 'read'],
  ['write', 'write'],
  ['edit', 'edit'],
  ['bash', 'command'],
  ['powershell', 'command'],
  ['grep', 'search'],
  ['find', 'search'],
  ['ls', 'list'],
  ['codemode', 'script'],
  ['write_document', 'write'],
  ['write_spreadsheet', 'write'],
  ['edit_document', 'edit'],
  ['edit_spreadsheet', 'edit'],
  ['convert_pictures', 'pictures'],
  ['web_fetch', 'page'],
  ['web_search', 'lookUp'],
]);

export function kindOf(step: ToolStep): StepKind {
  return KINDS.get(step.name) ?? 'tool';
}

/** Inputs come from a model and details from any extension, so no field is taken on trust. */
export function textField(holder: unknown, name: string): string {
  return stringOf(fieldsOf(holder)[name]);
}

export function listField(holder: unknown, name: string): unknown[] {
  const value = fieldsOf(holder)[name];
  return Array.isArray(value) ? value : [];
}

export function outputOf(step: ToolStep): string {
  const text = step.result ? textOf(step.result) : '';
  // Pi's words for none, which the view has in the user's language.
  return text === '(no output)' ? '' : text;
}

const CAUSES = [
  ['noSuchFile', /\bENOENT\b/],
  ['notPermitted', /\bE(?:ACCES|PERM|ROFS)\b/],
  ['diskFull', /\bENOSPC\b/],
  ['textNotFound', /^Could not find/],
] as const;

/** The common reasons why work on a file fails, in plain words. */
export function causeOf(step: ToolStep): string | undefined {
  if (step.status !== 'failed' || !['read', 'write', 'edit'].includes(kindOf(step))) return undefined;
  const [cause] = CAUSES.find(([, sign]) => sign.test(outputOf(step))) ?? [];
  return cause && t(cause);
}

export function isActive(step: ToolStep): boolean {
  return step.status === 'running' || step.status === 'waiting';
}

/** Pi reports a tool that the user stopped or refused as an error. */
export function statusOf(step: ToolStep): ToolStep['status'] {
  if (step.status === 'failed' && outputOf(step).startsWith(NOT_ALLOWED)) return 'refused';
  if (step.status === 'failed' && outputOf(step) === NOT_ANSWERED) return 'stopped';
  const stopped =
    step.status === 'failed' && /(?:^|\n)(?:Command|Operation) aborted$/.test(outputOf(step).slice(-40));
  return stopped ? 'stopped' : step.status;
}

/** `search_issues` and `searchIssues` both read "search issues". */
export function inWords(name: string): string {
  return name
    .slice(0, 80)
    .replaceAll(/(?<=[a-z])[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`)
    .replaceAll(/[_-]+/g, ' ')
    .trim();
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function oneLine(text: string): string {
  return text.slice(0, 200).replaceAll(/\s+/g, ' ').trim();
}

/** The files that a finished step made. An office tool lists them itself, as it may have written a copy. */
export function filesOf(step: ToolStep): string[] {
  if (step.status !== 'done' || kindOf(step) === 'tool') return [];
  if (step.name === 'write') return [textField(step.input, 'path')];
  return listField(step.result?.details, 'files').filter((file) => typeof file === 'string');
}

function subjectOf(step: ToolStep): string {
  const kind = kindOf(step);
  if (kind === 'search') return oneLine(textField(step.input, 'pattern'));
  if (kind === 'lookUp') return oneLine(textField(step.input, 'query'));
  if (kind === 'page') {
    // After a redirect, the site that was really read.
    const address = textField(step.result?.details, 'visited') || textField(step.input, 'url');
    return oneLine(URL.parse(address)?.host.replace(/^www\./, '') ?? '') || t('aPage');
  }
  if (kind === 'tool') {
    const [, server, tool] = /^mcp__(.+?)__(.+)$/.exec(step.name) ?? [];
    return server && tool ? `${capitalised(inWords(server))}: ${inWords(tool)}` : inWords(step.name);
  }
  const name = lastNameIn((kind === 'edit' && filesOf(step)[0]) || textField(step.input, 'path'));
  return /[^./\\]/.test(name) ? oneLine(name) : t(kind === 'list' ? 'thisFolder' : 'aFile');
}

export function titleOf(step: ToolStep): string {
  // A command that fails has often run, but one that was refused has not; neither is claimed as done.
  const phase = step.status === 'running' ? 'doing' : step.status === 'done' ? 'done' : 'other';
  return t(kindOf(step), { phase, subject: subjectOf(step) });
}

/** A glimpse of the input, for a step whose title does not tell it apart. */
export function hintOf(step: ToolStep): string {
  const kind = kindOf(step);
  if (kind === 'command') return oneLine(textField(step.input, 'command'));
  return kind === 'tool'
    ? oneLine(Object.values(step.input).find((value) => typeof value === 'string') ?? '')
    : '';
}

export function patchOf(step: ToolStep): string {
  return step.status === 'done' ? textField(step.result?.details, 'patch') : '';
}

export type Changes = ReturnType<typeof countChanges>;

/** A body never changes, and a group is described again on every frame of live output. */
const counted = new WeakMap<Body, Changes>();

export function changesOf(steps: ToolStep[]): Changes {
  const total = { added: 0, removed: 0 };
  for (const step of steps) {
    if (!step.result || !patchOf(step)) continue;
    const changes = counted.get(step.result) ?? countChanges(diffRows({ patch: patchOf(step) }));
    counted.set(step.result, changes);
    total.added += changes.added;
    total.removed += changes.removed;
  }
  return total;
}

/** "Read 3 files, edited notes.md, ran a command". Only what succeeded is claimed. */
export function summaryOf(steps: ToolStep[]): string {
  const done = Map.groupBy(
    steps.filter((step) => step.status === 'done'),
    kindOf,
  );
  const phrases = [...done].map(([kind, ofKind]) => {
    const [first] = ofKind;
    const onFiles = kind === 'read' || kind === 'write' || kind === 'edit';
    const count =
      onFiles || kind === 'tool'
        ? new Set(ofKind.map((step) => (onFiles ? textField(step.input, 'path') : step.name))).size
        : ofKind.length;
    if (!first || count > 1 || !(onFiles || kind === 'tool' || kind === 'page' || kind === 'pictures'))
      return t(`${kind}Count`, { count });
    const title = titleOf(first);
    return title.charAt(0).toLowerCase() + title.slice(1);
  });
  return capitalised(phrases.join(t('separator')) || t('stepCount', { count: steps.length }));
}
