import type { ReactNode } from 'react';
import { t } from '../../../locales/approvals';
import type { Evidence } from '../../../preload/contract/approval-request';
import { DiffView } from '../../ui/diff-view';
import { Scroller } from '../../ui/scroller';
import { visible } from './visible';

const LINES_IN_VIEW = 10;
const LABELS = { command: 'exactCommand', address: 'exactAddress', input: 'exactInput' } as const;

export function EvidenceView({ evidence }: { evidence: Evidence }): ReactNode {
  if (evidence.kind === 'changes') {
    return (
      <div className="overflow-hidden rounded-lg border">
        <p className="border-b bg-sunken px-3 py-1.5 font-mono text-xs text-muted wrap-anywhere select-text">
          {visible(evidence.path)}
        </p>
        <Scroller className="max-h-56" label={t('exactChanges')}>
          {evidence.changes.map(({ before, after }, index) => (
            <DiffView key={index} before={visible(before)} after={visible(after)} />
          ))}
        </Scroller>
      </div>
    );
  }
  if (evidence.text === '') return null;
  const count = evidence.text.split('\n').length;
  return (
    <div className="overflow-hidden rounded-lg border bg-sunken">
      <Scroller className="max-h-56" label={t(LABELS[evidence.kind])}>
        <pre className="px-3 py-2 font-mono text-xs/5 wrap-anywhere whitespace-pre-wrap select-text">
          {visible(evidence.text)}
        </pre>
      </Scroller>
      {count > LINES_IN_VIEW && (
        <p className="border-t px-3 py-1.5 text-xs text-muted">{t('lineCount', { count })}</p>
      )}
    </div>
  );
}
