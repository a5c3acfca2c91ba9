import type { ReactNode } from 'react';
import { nameOfGrant, t } from '../../../locales/approvals';
import type { SavedRule } from '../../../preload/contract/approval-request';
import { Button } from '../../ui/button';
import { useLoaded } from '../../ui/use-loaded';
import { WhenLoaded } from '../../ui/when-loaded';
import { SettingsList } from '../settings/settings-list';
import { approvalsApi } from './approvals-store';

const loadRules = () => approvalsApi.rules();

export function SavedRules(): ReactNode {
  const loaded = useLoaded(loadRules);
  const rowOf = (rule: SavedRule) => ({
    key: JSON.stringify(rule),
    title: nameOfGrant(rule.grant),
    note: rule.folder,
    controls: (
      <Button
        small
        aria-label={t('removeRule', { what: nameOfGrant(rule.grant), folder: rule.folder })}
        onClick={() => void approvalsApi.removeRule(rule).then(loaded.reload)}
      >
        {t('remove')}
      </Button>
    ),
  });
  return (
    <div className="flex flex-col gap-3">
      <p className="text-muted">{t('aboutRules')}</p>
      <WhenLoaded loaded={loaded}>
        {(rules) => <SettingsList rows={rules.map(rowOf)} empty={t('noRules')} />}
      </WhenLoaded>
    </div>
  );
}
