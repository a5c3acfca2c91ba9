import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { currentLocale } from '../../../locales/catalogue';
import { t } from '../../../locales/spending';
import { dayOf } from '../../../preload/contract/day';
import { findModel } from '../../../preload/contract/model-rules';
import type { UsageRow, usageService } from '../../../preload/contract/spending';
import { libraryProcess } from '../../app/connection';
import { useLoaded } from '../../ui/use-loaded';
import { WhenLoaded } from '../../ui/when-loaded';
import { useModels } from '../models/models-store';
import { Choice } from '../settings/setting-rows';
import { formatCost } from '../usage/usage';
import { lastDays, totalOf, totalsBy, type Total } from './totals';

const usageApi = libraryProcess.use<typeof usageService>('usage');
const PERIODS = [7, 30, 90];
const MOST_ROWS = 50;
const compact = new Intl.NumberFormat(currentLocale(), { notation: 'compact' });
const dayName = new Intl.DateTimeFormat(currentLocale(), { month: 'short', day: 'numeric' });

const describe = ({ cost, tokens }: Total): string =>
  t('amount', { cost: formatCost(cost), tokens: compact.format(tokens) });

/** Each one's share of the largest. Where nothing has a price, tokens are compared. */
function sharesOf(totals: Total[]): (total: Total) => string {
  const measure = totals.some(({ cost }) => cost > 0) ? 'cost' : 'tokens';
  const most = Math.max(...totals.map((total) => total[measure]));
  return (total) => `${most ? (100 * total[measure]) / most : 0}%`;
}

export function UsageReport(): ReactNode {
  const [period, setPeriod] = useState(30);
  const days = useMemo(() => lastDays(period), [period]);
  const usage = useLoaded(useCallback(() => usageApi.since({ time: Number(days[0]) }), [days]));
  return (
    <>
      <div className="mt-2 flex items-center justify-between gap-3">
        <h4 className="font-semibold">{t('usage')}</h4>
        <Choice
          label={t('period')}
          value={period}
          options={PERIODS.map((count) => [count, t('lastDays', { count })])}
          onChange={setPeriod}
        />
      </div>
      <WhenLoaded loaded={usage}>
        {(rows) =>
          rows.length > 0 ? (
            <Figures rows={rows} days={days} />
          ) : (
            <p className="rounded-xl bg-sunken p-6 text-center text-muted">{t('nothing')}</p>
          )
        }
      </WhenLoaded>
      <p className="text-xs text-muted">{t('estimate')}</p>
    </>
  );
}

function Figures({ rows, days }: { rows: UsageRow[]; days: Date[] }): ReactNode {
  const catalogue = useModels((models) => models.catalogue);
  const byDay = Map.groupBy(rows, ({ day }) => day);
  const modelName = ({ model }: UsageRow): string => {
    const listed = findModel(catalogue, model);
    return model.id
      ? `${listed?.name ?? model.id} · ${listed?.providerName ?? model.provider}`
      : t('unknown');
  };
  return (
    <>
      <DayChart
        all={totalOf(t('total'), rows)}
        days={days.map((day) => totalOf(dayName.format(day), byDay.get(dayOf(Number(day))) ?? []))}
      />
      <Ranking title={t('byModel')} totals={totalsBy(rows, modelName)} />
      <Ranking title={t('byFolder')} totals={totalsBy(rows, ({ folder }) => folder || t('unknown'))} />
    </>
  );
}

function DayChart({ all, days }: { all: Total; days: Total[] }): ReactNode {
  const [pointed, point] = useState<Total>();
  const share = sharesOf(days);
  const shown = pointed ?? all;
  return (
    <div className="rounded-xl border px-3.5 py-3">
      <p className="flex justify-between gap-3">
        <span className="text-muted">{shown.name}</span>
        <span className="font-medium tabular-nums">{describe(shown)}</span>
      </p>
      <ul
        aria-label={t('byDay')}
        className="mt-2 flex h-24 gap-px border-b"
        onPointerLeave={() => point(undefined)}
      >
        {days.map((day) => (
          <li
            key={day.name}
            aria-label={`${day.name}: ${describe(day)}`}
            onPointerEnter={() => point(day)}
            className="flex flex-1 items-end justify-center hover:bg-hover"
          >
            {day.tokens + day.cost > 0 && (
              <span
                className="min-h-0.5 w-4/5 max-w-10 rounded-t-xs bg-accent"
                style={{ height: share(day) }}
              />
            )}
          </li>
        ))}
      </ul>
      <p aria-hidden className="mt-1 flex justify-between text-xs text-muted">
        <span>{days[0]?.name}</span>
        <span>{days.at(-1)?.name}</span>
      </p>
    </div>
  );
}

function Ranking({ title, totals }: { title: string; totals: Total[] }): ReactNode {
  const shown = totals.slice(0, MOST_ROWS);
  const share = sharesOf(shown);
  return (
    <div className="flex flex-col gap-1.5">
      <h5 className="text-xs font-medium text-muted">{title}</h5>
      <ul aria-label={title} className="flex flex-col gap-2">
        {shown.map((total) => (
          <li key={total.name}>
            <p className="flex justify-between gap-3">
              <span className="min-w-0 wrap-anywhere select-text">{total.name}</span>
              <span className="shrink-0 text-muted tabular-nums">{describe(total)}</span>
            </p>
            <div className="mt-0.5 h-1 min-w-1 rounded-full bg-accent" style={{ width: share(total) }} />
          </li>
        ))}
      </ul>
      {totals.length > MOST_ROWS && (
        <p className="text-xs text-muted">{t('more', { count: totals.length - MOST_ROWS })}</p>
      )}
    </div>
  );
}
