import type { ReactNode } from 'react';
import { t } from '../../../locales/spending';
import type { Limits } from '../../../preload/contract/spending';
import { Switch } from '../../ui/switch';
import { useLoaded } from '../../ui/use-loaded';
import { WhenLoaded } from '../../ui/when-loaded';
import { NumberField, SettingGroup, SettingRow } from '../settings/setting-rows';
import { formatCost } from '../usage/usage';
import { spendingApi } from './spending-store';
import { UsageReport } from './usage-report';

const loadStatus = () => spendingApi.status();

export function SpendingPage(): ReactNode {
  const status = useLoaded(loadStatus);
  return (
    <>
      <WhenLoaded loaded={status}>
        {({ limits, today }) => (
          <SettingGroup title={t('limits')} note={t('limitsNote')}>
            {(['chat', 'day'] as const).map((scope) => {
              const { on, dollars } = limits[scope];
              const label = t(`limit.${scope}`);
              const change = (part: Partial<Limits['chat']>): void =>
                void spendingApi.changeLimit({ scope, ...part }).then(status.reload);
              return (
                <SettingRow
                  key={scope}
                  label={label}
                  hint={scope === 'day' ? t('today', { spent: formatCost(today) }) : undefined}
                >
                  {on && (
                    <NumberField
                      label={t('inDollars', { label })}
                      unit="US$"
                      value={dollars}
                      min={0.01}
                      max={1_000_000}
                      step={0.01}
                      onChange={(next) => change({ dollars: next })}
                    />
                  )}
                  <Switch label={label} on={on} onChange={(next) => change({ on: next })} />
                </SettingRow>
              );
            })}
          </SettingGroup>
        )}
      </WhenLoaded>
      <UsageReport />
    </>
  );
}
