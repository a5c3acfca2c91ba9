import type { ReactNode } from 'react';
import { t } from '../../../locales/updates';
import type { UpdateStage } from '../../../preload/contract/updates';
import { Button } from '../../ui/button';
import { SettingGroup, SettingRow, SwitchRow } from '../settings/setting-rows';
import { RestartButton } from './restart-button';
import { updatesApi, useUpdates } from './updates-store';

function describe(stage: UpdateStage): string {
  if (stage.kind === 'downloading') return t(stage.kind, { version: stage.version, percent: stage.percent });
  if ('version' in stage) return t(stage.kind, { version: stage.version });
  return stage.kind === 'unchecked' ? '' : t(stage.kind);
}

export function UpdateSettings(): ReactNode {
  const state = useUpdates();
  if (!state) return null;
  const { installed, automatic, stage } = state;
  return (
    <SettingGroup title={t('updates')}>
      <div aria-live={stage.kind === 'downloading' ? 'off' : 'polite'}>
        <SettingRow label={t('installed', { version: installed })} hint={describe(stage)}>
          {stage.kind === 'ready' ? (
            <RestartButton />
          ) : (
            <Button onClick={() => void updatesApi.check()}>{t('check')}</Button>
          )}
        </SettingRow>
      </div>
      <SwitchRow
        label={t('automatic')}
        hint={t('automaticHint')}
        on={automatic}
        onChange={(on) => void updatesApi.setAutomatic(on)}
      />
    </SettingGroup>
  );
}
