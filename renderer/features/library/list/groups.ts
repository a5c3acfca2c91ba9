import { currentLocale } from '../../../../locales/catalogue';
import { t } from '../../../../locales/library';
import type { ListedChat } from '../../../../preload/contract/library';
import { lastNameIn } from '../../../ui/last-name';

export type Grouping = 'date' | 'folder';

export interface Row extends ListedChat {
  /** Set while the chat is open. */
  chatId?: string;
  temporary?: boolean;
}

export interface Group {
  key: string;
  label: string;
  folder?: string;
  rows: Row[];
}

const PERIODS = [
  ['today', 0],
  ['yesterday', 1],
  ['week', 7],
  ['month', 30],
] as const;

function periodsAt(now: Date): (time: number) => string {
  // Counted on the calendar, since not every day has 24 hours.
  const starts = PERIODS.map(([id, days]) => ({
    label: t(id),
    start: new Date(now.getFullYear(), now.getMonth(), now.getDate() - days).getTime(),
  }));
  let months: Intl.DateTimeFormat | undefined;
  return (time) =>
    starts.find(({ start }) => time >= start)?.label ??
    (months ??= new Intl.DateTimeFormat(currentLocale(), { year: 'numeric', month: 'long' })).format(time);
}

/** A folder's own name, with its parent's where two would read the same. */
function folderLabel(folder: string, all: string[]): string {
  const isShared = all.some((other) => other !== folder && lastNameIn(other) === lastNameIn(folder));
  return (
    folder
      .split(/[/\\]/)
      .filter(Boolean)
      .slice(isShared ? -2 : -1)
      .join('/') ||
    folder ||
    t('noFolder')
  );
}

/** Keeps the order of `rows`, within each group and among them. */
export function groupRows(rows: Row[], grouping: Grouping, now: Date): Group[] {
  const isApart = (row: Row): boolean => Boolean(row.temporary || (row.pinned && !row.archived));
  const apart: Group[] = [
    { key: 'temporary', label: t('temporary'), rows: rows.filter((row) => row.temporary) },
    { key: 'pinned', label: t('pinned'), rows: rows.filter((row) => isApart(row) && !row.temporary) },
  ];
  const periodOf = periodsAt(now);
  const others = Map.groupBy(
    rows.filter((row) => !isApart(row)),
    (row) => (grouping === 'date' ? periodOf(row.modified) : row.cwd),
  );
  const keys = [...others.keys()];
  return [
    ...apart.filter((group) => group.rows.length > 0),
    ...Array.from(others, ([key, members]) =>
      grouping === 'date'
        ? { key, label: key, rows: members }
        : { key, label: folderLabel(key, keys), folder: key, rows: members },
    ),
  ];
}
