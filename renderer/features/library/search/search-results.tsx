import { Fragment, type ReactNode, useEffect } from 'react';
import { currentLocale } from '../../../../locales/catalogue';
import { t as common } from '../../../../locales/common';
import { t } from '../../../../locales/library';
import type { SearchHit, Snippet } from '../../../../preload/contract/library';
import { Button } from '../../../ui/button';
import { lastNameIn } from '../../../ui/last-name';
import { Notice } from '../../../ui/notice';
import { titleOf } from '../chat-actions';
import { openHit } from './open-hit';
import { HITS_ID, refreshSearch, useSearch } from './search-store';

const thisYear = new Intl.DateTimeFormat(currentLocale(), { month: 'short', day: 'numeric' });
const otherYear = new Intl.DateTimeFormat(currentLocale(), { year: 'numeric', month: 'short' });

function dateOf(time: number): string {
  return (new Date(time).getFullYear() === new Date().getFullYear() ? thisYear : otherYear).format(time);
}

function Marked({ text, marks }: Snippet): ReactNode {
  return (
    <>
      {marks.map(([start, end], at) => (
        <Fragment key={at}>
          {text.slice(marks[at - 1]?.[1] ?? 0, start)}
          <mark className="rounded-xs bg-match text-ink">{text.slice(start, end)}</mark>
        </Fragment>
      ))}
      {text.slice(marks.at(-1)?.[1] ?? 0)}
    </>
  );
}

function Hit({
  hit,
  position,
  isActive,
}: {
  hit: SearchHit;
  position: number;
  isActive: boolean;
}): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events -- the search box has the keys
    <div
      id={`${HITS_ID}-${position}`}
      role="option"
      aria-selected={isActive}
      tabIndex={-1}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => {
        useSearch.setState({ active: position });
        void openHit(hit, useSearch.getState().query);
      }}
      className="rounded-lg px-2.5 py-1.5 [contain-intrinsic-size:auto_4rem] [content-visibility:auto] not-aria-selected:hover:bg-hover aria-selected:bg-selected"
    >
      <div className="flex items-baseline gap-2">
        <span dir="auto" className="min-w-0 flex-1 truncate font-medium">
          {hit.entryId === null ? <Marked {...hit.snippet} /> : titleOf(hit)}
        </span>
        <span className="text-xs text-muted">{dateOf(hit.modified)}</span>
      </div>
      <div dir="auto" className="line-clamp-2 text-xs wrap-anywhere text-muted">
        {hit.entryId === null ? lastNameIn(hit.cwd) : <Marked {...hit.snippet} />}
      </div>
    </div>
  );
}

export function SearchResults(): ReactNode {
  const { query, answer, active } = useSearch();
  useEffect(() => {
    document.getElementById(`${HITS_ID}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [active, query]);
  if (!answer) return null;
  const { hits, progress, failure } = answer;
  const isFinal = progress === null && answer.query === query.trim() && !failure;
  return (
    <div className="flex min-h-0 flex-1 flex-col pt-1">
      {hits.length > 0 && (
        <div
          id={HITS_ID}
          role="listbox"
          tabIndex={0}
          aria-label={t('results')}
          className="min-h-0 overflow-y-auto px-2 pb-2 -outline-offset-2"
        >
          {hits.map((hit, position) => (
            <Hit key={position} hit={hit} position={position} isActive={position === active} />
          ))}
        </div>
      )}
      {failure && (
        <Notice tone="error" message={t('searchFailed')} details={failure}>
          <Button small onClick={() => void refreshSearch()}>
            {common('tryAgain')}
          </Button>
        </Notice>
      )}
      {progress !== null && (
        <p className="px-4.5 py-3 text-muted">{t('stillLooking', { share: Math.min(progress, 0.99) })}</p>
      )}
      <p role="status" className={isFinal && hits.length === 0 ? 'px-4.5 py-3 text-muted' : 'sr-only'}>
        {isFinal && (hits.length === 0 ? t('noHits') : t('resultCount', { count: hits.length }))}
      </p>
    </div>
  );
}
