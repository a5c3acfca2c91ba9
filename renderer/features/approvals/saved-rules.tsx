import { useEffect, useState, type ReactNode } from 'react';
import { nameOfGrant, t } from '../../../locales/approvals';
import type { SavedRule } from '../../../preload/contract/approval-request';
import { Button } from '../../ui/button';
import { SettingsList } from '../settings/settings-list';
import { approvalsApi } from './approvals-store';

export function SavedRules(): ReactNode {
  const [rules, setRules] = useState<SavedRule[]>();
  useEffect(() => void approvalsApi.rules().then(setRules), []);
  const rows = rules?.map((rule) => ({
    key: JSON.stringify(rule),
    title: nameOfGrant(rule.grant),
    note: rule.folder,
    controls: (
      <Button
        small
        aria-label={t('removeRule', { what: nameOfGrant(rule.grant), folder: rule.folder })}
        onClick={() => void approvalsApi.removeRule(rule).then(setRules)}
      >
        {t('remove')}
      </Button>
    ),
  }));
  return (
    <div className="flex flex-col gap-3">
      <p className="text-muted">{t('aboutRules')}</p>
      {rows && <SettingsList rows={rows} empty={t('noRules')} />}
    </div>
  );
}
