import { useState, type ReactNode } from 'react';
import { t } from '../../../../locales/attachments';
import type { Table } from '../../../../preload/contract/converter';
import { Button } from '../../../ui/button';
import { Scroller } from '../../../ui/scroller';
import { Footnote } from './footnote';

const NUMBER = /^[-+(]?\p{Sc}?\s?[\d.,]+\s?[%)\p{Sc}]?$/u;

export function Tables({ name, tables }: { name: string; tables: Table[] }): ReactNode {
  const [shown, setShown] = useState(0);
  const { rows = [], cut = false, lacksResults = false } = tables[shown] ?? {};
  const columns = Array.from(
    { length: Math.max(0, ...rows.map(({ length }) => length)) },
    (_, index) => index,
  );
  return (
    <>
      <Scroller key={shown} label={name}>
        <table className="min-w-full tabular-nums select-text">
          <tbody>
            {rows.map((row, index) => (
              <tr key={index} className="h-8 first:font-medium">
                <th
                  scope="row"
                  className="w-8 border-r border-b bg-sunken px-2 text-xs font-normal text-muted select-none"
                >
                  {index + 1}
                </th>
                {columns.map((column) => (
                  <td
                    key={column}
                    className={`border-r border-b px-2.5 py-1 ${NUMBER.test(row[column] ?? '') ? 'text-right' : ''}`}
                  >
                    <span className="inline-block w-max max-w-72 wrap-anywhere whitespace-pre-wrap">
                      {row[column]}
                    </span>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {lacksResults && <Footnote>{t('noResults')}</Footnote>}
      {cut && <Footnote>{t('previewCut')}</Footnote>}
      {tables.length > 1 && (
        <div
          role="group"
          aria-label={t('sheets')}
          className="flex shrink-0 gap-1 overflow-x-auto border-t p-2"
        >
          {tables.map((table, index) => (
            <Button
              key={index}
              small
              look="quiet"
              aria-pressed={index === shown}
              onClick={() => setShown(index)}
            >
              {table.name}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
