import type { Draft } from './draft';

export const EMPTY_DRAFT: Draft = { text: '' };

export function isEmptyDraft({ text, attachments }: Draft): boolean {
  return text.trim() === '' && !attachments?.length;
}

export function joinDrafts(drafts: Draft[]): Draft {
  return {
    text: drafts.flatMap(({ text }) => (text.trim() ? [text] : [])).join('\n\n'),
    attachments: drafts.flatMap(({ attachments = [] }) => attachments),
  };
}
