import { ShieldQuestionMark, TriangleAlert } from 'lucide-react';
import { useId, useState, type MouseEvent, type ReactNode } from 'react';
import { headline, nameOfGrant, t } from '../../../locales/approvals';
import type { ApprovalRequest, Consequence } from '../../../preload/contract/approval-request';
import type { Answer } from '../../../preload/contract/approvals';
import { focusComposer } from '../../app/draft-store';
import { Button } from '../../ui/button';
import { approvalsApi } from './approvals-store';
import { EvidenceView } from './evidence-view';
import { visible } from './visible';

function isGrave(consequence: Consequence): boolean {
  if (consequence.kind === 'run') return ['admin', 'erase', 'discard'].includes(consequence.purpose);
  if (consequence.kind !== 'files') return consequence.kind === 'no-undo';
  return ['delete', 'replace'].includes(consequence.verb) || ['key', 'startup'].includes(consequence.place);
}

function runsScript(consequences: Consequence[]): boolean {
  return consequences.some((each) => each.kind === 'run' && each.purpose === 'script');
}

function cautionFor({ consequences, evidence }: ApprovalRequest): string | undefined {
  const site = consequences.find((each) => each.kind === 'site');
  if (site) {
    const redirect = site.redirectedFrom ? `${t('redirectCaution', { name: site.redirectedFrom })} ` : '';
    return redirect + t(site.isPrivate ? 'privateCaution' : 'siteCaution');
  }
  if (evidence.kind === 'changes' && evidence.replacesUnseen) return t('unseenCaution');
  if (consequences.some(({ kind }) => kind === 'tool')) return t('toolCaution');
  return runsScript(consequences) ? t('scriptCaution') : undefined;
}

function FileList({ consequences }: { consequences: Consequence[] }): ReactNode {
  const groups = consequences.filter((consequence) => consequence.kind === 'files');
  if (groups.every(({ count, place }) => count === undefined && place === 'inside')) return null;
  const unlisted = groups.reduce((sum, { count = 1, paths }) => sum + count - paths.length, 0);
  return (
    <details className="text-xs text-muted">
      <summary className="w-fit rounded">{t('whichFiles')}</summary>
      <ul className="mt-1.5 font-mono text-xs/5 wrap-anywhere select-text">
        {[...new Set(groups.flatMap(({ paths }) => paths))].map((path) => (
          <li key={path}>{visible(path)}</li>
        ))}
        {unlisted > 0 && <li className="font-sans">{t('andMore', { count: unlisted })}</li>}
      </ul>
    </details>
  );
}

function Answers({ request: { id, grant } }: { request: ApprovalRequest }): ReactNode {
  const [note, setNote] = useState('');
  const meaningId = useId();
  const answer = (choice: Answer['choice']): void => {
    void approvalsApi.answer({ id, choice, note });
    focusComposer();
  };
  // The second half of a double click would land on the next card.
  const onClick = (choice: Answer['choice']) => (event: MouseEvent) => event.detail <= 1 && answer(choice);
  return (
    <div className="flex flex-col gap-2 border-t px-4 py-3">
      <div className="flex flex-wrap items-center gap-2">
        <Button look="primary" onClick={onClick('once')}>
          {t('allowOnce')}
        </Button>
        {grant && (
          <Button aria-describedby={meaningId} onClick={onClick('always')}>
            {t('alwaysAllow')}
          </Button>
        )}
        <Button onClick={onClick('refuse')}>{t('refuse')}</Button>
        <input
          aria-label={t('note')}
          placeholder={t('note')}
          value={note}
          onChange={({ target }) => setNote(target.value)}
          onKeyDown={({ key, nativeEvent }) =>
            key === 'Enter' && !nativeEvent.isComposing && note.trim() !== '' && answer('refuse')
          }
          className="field h-8 min-w-0 flex-1 basis-64"
        />
      </div>
      {grant && (
        <p id={meaningId} className="text-xs text-muted wrap-anywhere">
          {t('alwaysMeans', { what: visible(nameOfGrant(grant)) })}
        </p>
      )}
    </div>
  );
}

/** It never takes the focus, so a key meant for the composer cannot answer it. */
export function RequestCard({
  request,
  moreWaiting,
}: {
  request: ApprovalRequest;
  moreWaiting: number;
}): ReactNode {
  const { consequences, evidence, fromSubagent } = request;
  // The caution under a script says already that it cannot be checked.
  const told = consequences.filter(({ kind }) => kind !== 'unclear' || !runsScript(consequences));
  const [lead, ...others] = new Set(told.map((consequence) => visible(headline(consequence))));
  const asking = t(fromSubagent ? 'subagentAsks' : 'asks');
  const caution = cautionFor(request);
  const [Icon, tone] = consequences.some(isGrave)
    ? [TriangleAlert, 'bg-danger-soft text-danger']
    : [ShieldQuestionMark, 'bg-warning-soft text-warning'];
  return (
    <section aria-label={asking} className="my-3 rounded-xl border border-line-strong bg-raised text-sm">
      <div className="flex flex-col gap-3 p-4">
        <div className="flex items-start gap-3">
          <span className={`grid size-9 shrink-0 place-items-center rounded-lg ${tone}`}>
            <Icon size={17} aria-hidden />
          </span>
          <div className="min-w-0 flex-1 wrap-anywhere select-text">
            <p className="flex justify-between gap-3 text-xs text-muted">
              {asking}
              {moreWaiting > 0 && <span>{t('moreWaiting', { count: moreWaiting })}</span>}
            </p>
            <h2 className="text-base font-semibold">{lead}</h2>
            {others.length > 0 && (
              <ul className="mt-0.5">
                {others.map((other) => (
                  <li key={other}>
                    <span className="text-muted">{t('also')}</span> {other}
                  </li>
                ))}
              </ul>
            )}
          </div>
        </div>
        <EvidenceView evidence={evidence} />
        {evidence.kind !== 'changes' && <FileList consequences={consequences} />}
        {caution && <p className="text-xs text-muted">{caution}</p>}
      </div>
      <Answers request={request} />
    </section>
  );
}
