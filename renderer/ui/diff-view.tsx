import { memo, useMemo, useState, type ReactNode } from 'react';
import { t } from '../../locales/content';
import { Button } from './button';
import { changedWords, diffRows, type DiffRow, type DiffSource } from './diff-rows';

const PAGE_ROWS = 200;

/** From `before` and `after` text, or from a unified `patch`. It wraps, and leaves scrolling to its parent. */
export const DiffView = memo(function DiffView(source: DiffSource): ReactNode {
  const rows = useMemo(() => diffRows(source), [source]);
  const [shown, setShown] = useState(PAGE_ROWS);
  if (rows.length === 0) {
    const differs = 'before' in source && source.before !== source.after;
    return <p className="px-3 py-2 text-sm text-muted">{t(differs ? 'onlyLineEndings' : 'noChanges')}</p>;
  }
  return (
    <div role="group" aria-label={t('changes')} className="py-1.5">
      {rows.slice(0, shown).map((row, index) => (
        <Row key={index} row={row} />
      ))}
      {rows.length > shown && (
        <Button
          small
          look="quiet"
          className="mx-2 mt-1.5"
          onClick={() => setShown(shown + Math.min(shown, 5 * PAGE_ROWS))}
        >
          {t('showMoreLines', { count: rows.length - shown })}
        </Button>
      )}
    </div>
  );
});

const LOOKS = {
  same: { sign: '', row: 'text-muted', word: '' },
  added: { sign: '+', row: 'bg-accent-soft', word: 'bg-accent/25' },
  removed: { sign: '−', row: 'bg-danger-soft', word: 'bg-danger/25' },
};

const Row = memo(function Row({ row }: { row: DiffRow }): ReactNode {
  if (row.kind === 'gap') return <hr className="my-1.5 border-dashed border-line-strong" />;
  const look = LOOKS[row.kind];
  return (
    <div className={`relative flex font-mono text-xs/5 ${look.row}`}>
      <span aria-hidden className="w-11 shrink-0 text-right text-muted select-none">
        {row.line}
      </span>
      <span aria-hidden className="w-6 shrink-0 text-center text-muted select-none">
        {look.sign}
      </span>
      {row.kind !== 'same' && <span className="sr-only select-none">{t(row.kind)}</span>}
      <span className="min-h-5 min-w-0 flex-1 pr-3 whitespace-pre-wrap wrap-anywhere select-text">
        {changedWords(row).map(({ text, changed }, index) =>
          changed ? (
            <mark key={index} className={`rounded-xs text-ink ${look.word}`}>
              {text}
            </mark>
          ) : (
            text
          ),
        )}
      </span>
    </div>
  );
});
