import type { ReactNode } from 'react';
import { t } from '../../../locales/activity';
import { currentLocale } from '../../../locales/catalogue';
import { fieldsOf } from '../../../preload/contract/fields';
import { listField, textField } from './describe';
import type { ToolStep } from './tool-step';

const FRAGILE = ['macros', 'charts', 'pivot tables', 'a digital signature'] as const;

/** Why an edit of an office file was written to a copy. The model may not pass that on. */
export function CopyNotes({ steps }: { steps: ToolStep[] }): ReactNode {
  return steps.map(({ callId, result }) => {
    const { spared } = fieldsOf(result?.details);
    const parts = FRAGILE.filter((part) => listField(spared, 'holds').includes(part));
    if (parts.length === 0) return null;
    const holds = new Intl.ListFormat(currentLocale()).format(parts.map((part) => t(part)));
    return (
      <p key={callId} className="pb-1.5 text-sm wrap-anywhere text-muted select-text">
        {t('spared', { name: textField(spared, 'name'), holds })}
      </p>
    );
  });
}
