import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { currentLocale } from '../../locales/catalogue';
import { t } from '../../locales/dialogs';
import type { Answer, Form, Question } from '../../preload/contract/question';
import type { ExtensionUiRequest, ExtensionUiResponse } from '../../rpc-bridge/protocol/extension-ui';
import type { ExtensionRef, FolderResource } from '../../rpc-bridge/protocol/extensions';
import { shorten } from '../common/text';

export type DialogRequest = Extract<ExtensionUiRequest, { method: Form['kind'] }>;

const MOST_NAMES = 4;
const LONGEST_NAME = 32;

export function isDialog(request: ExtensionUiRequest): request is DialogRequest {
  return ['select', 'confirm', 'input', 'editor'].includes(request.method);
}

function formFor(request: DialogRequest): Form {
  switch (request.method) {
    case 'confirm':
      return { kind: 'confirm', yes: t('yes'), no: t('no') };
    case 'select':
      return { kind: 'select', options: request.options };
    case 'input':
      return { kind: 'input', placeholder: request.placeholder ?? '', text: '' };
    case 'editor':
      return { kind: 'editor', text: request.prefill ?? '' };
  }
}

export function questionFor(request: DialogRequest, asker: ExtensionRef | null, now: number): Question {
  return {
    id: request.id,
    asker: asker ? t('namedExtension', { name: asker.name }) : t('someExtension'),
    title: request.title,
    message: request.method === 'confirm' ? request.message : '',
    form: formFor(request),
    endsAt: request.method !== 'editor' && request.timeout ? now + request.timeout : undefined,
  };
}

export function responseTo(request: DialogRequest, answer: Answer): ExtensionUiResponse {
  const base = { type: 'extension_ui_response', id: request.id } as const;
  if (answer.kind === 'confirmed') return { ...base, confirmed: answer.yes };
  if (answer.kind === 'written') return { ...base, value: answer.text };
  const value =
    answer.kind === 'chosen' && request.method === 'select' ? request.options[answer.index] : undefined;
  return value === undefined ? { ...base, cancelled: true } : { ...base, value };
}

/** A name chosen by the folder's author must not be able to add lines of its own to the question. */
function oneLine(text: string, longest = Infinity): string {
  return shorten(text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]+/gu, ' '), longest);
}

export function trustQuestion(folder: string, resources: FolderResource[]): Question {
  const lines = resources.map(({ kind, names }) => {
    const shown = names.slice(0, MOST_NAMES).map((name) => oneLine(name, LONGEST_NAME));
    if (names.length > MOST_NAMES) shown.push(t('andMore', { count: names.length - MOST_NAMES }));
    const list = new Intl.ListFormat(currentLocale()).format(shown);
    return `• ${t('resourceNames', { kind: t(`resource.${kind}`), names: list })}`;
  });
  return {
    id: randomUUID(),
    asker: t('pinyon'),
    title: t('trustTitle', { name: oneLine(basename(folder)) }),
    message: [t('trustIntro', { folder: oneLine(folder) }), lines.join('\n'), t('trustAdvice')].join('\n\n'),
    form: { kind: 'confirm', yes: t('trust'), no: t('distrust') },
  };
}
