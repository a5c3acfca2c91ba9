import type { ReactNode } from 'react';
import { t } from '../../../locales/settings-behaviour';
import { ChoiceRow, NumberField, SettingGroup, SettingRow, SwitchRow } from './setting-rows';
import { WithPiSettings } from './with-pi-settings';

const QUEUE_MODES = (['one-at-a-time', 'all'] as const).map((mode) => [mode, t(mode)] as const);
const WARMING_MODES = (['idle', 'streaming', 'off'] as const).map((mode) => [mode, t(mode)] as const);

export function BehaviourPage(): ReactNode {
  return (
    <WithPiSettings>
      {(values, change) => {
        const figure = (
          name: 'keepRecentTokens' | 'reserveTokens' | 'maxRetries',
          min: number,
          max: number,
        ): ReactNode => (
          <SettingRow label={t(name)} hint={t(`${name}Hint`)}>
            <NumberField
              label={t(name)}
              value={values[name]}
              min={min}
              max={max}
              onChange={(next) => void change({ [name]: next })}
            />
          </SettingRow>
        );
        return (
          <>
            <SettingGroup title={t('longChats')}>
              <SwitchRow
                label={t('compacts')}
                hint={t('compactsHint')}
                on={values.compacts}
                onChange={(on) => void change({ compacts: on })}
              />
              {figure('keepRecentTokens', 0, 1_000_000)}
              {figure('reserveTokens', 1000, 1_000_000)}
              <ChoiceRow
                label={t('cacheWarming')}
                hint={t('cacheWarmingHint')}
                value={values.cacheWarming}
                options={WARMING_MODES}
                onChange={(cacheWarming) => void change({ cacheWarming })}
              />
            </SettingGroup>
            <SettingGroup title={t('failures')}>
              <SwitchRow
                label={t('retries')}
                hint={t('retriesHint')}
                on={values.retries}
                onChange={(on) => void change({ retries: on })}
              />
              {values.retries && figure('maxRetries', 1, 20)}
            </SettingGroup>
            <SettingGroup title={t('queue')} note={t('shared')}>
              {(['steeringMode', 'followUpMode'] as const).map((name) => (
                <ChoiceRow
                  key={name}
                  label={t(name)}
                  value={values[name]}
                  options={QUEUE_MODES}
                  onChange={(mode) => void change({ [name]: mode })}
                />
              ))}
            </SettingGroup>
          </>
        );
      }}
    </WithPiSettings>
  );
}
