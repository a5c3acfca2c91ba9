import { Plus } from 'lucide-react';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { t as common } from '../../../locales/common';
import { t as models } from '../../../locales/models';
import { t } from '../../../locales/settings-models';
import type { Account } from '../../../rpc-bridge/protocol/accounts-service';
import { runAction } from '../../app/features';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { useLoaded } from '../../ui/use-loaded';
import { WhenLoaded } from '../../ui/when-loaded';
import { SettingsList } from '../settings/settings-list';
import { clearEditTrouble, followEdit, useEditTrouble } from './edit-store';
import { describeFault, FileFaultNotice } from './file-fault-notice';
import { ModelSettings } from './model-settings';
import { setupApi, useModels } from './models-store';

export function ModelsPage(): ReactNode {
  const catalogue = useModels((state) => state.catalogue);
  // The accounts are read again whenever the models change.
  const accounts = useLoaded(useCallback(async () => (catalogue ? setupApi.accounts() : []), [catalogue]));
  const servers = new Set(accounts.value?.filter(({ kind }) => kind === 'server').map(({ id }) => id));
  const { fault, failure } = useEditTrouble();
  useEffect(() => clearEditTrouble, []);
  return (
    <>
      <div role="alert" className="sticky top-0 z-10 empty:hidden">
        {(fault ?? failure) && (
          <Notice
            tone="error"
            message={fault ? describeFault(fault) : common('didNotWork')}
            details={failure}
          />
        )}
      </div>
      {catalogue?.fault && <FileFaultNotice fault={catalogue.fault} />}
      <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1.5">
        <h4 className="font-semibold">{t('accounts')}</h4>
        <Button small icon={Plus} onClick={() => runAction('connect-model')}>
          {models('connectModel')}
        </Button>
      </div>
      <WhenLoaded loaded={accounts}>
        {(list) => (
          <SettingsList
            empty={t('noAccounts')}
            rows={list.map((account) => ({
              key: account.id,
              title: account.name,
              note: t(`kind.${account.kind}`),
              controls: <Removal account={account} onRemoved={accounts.reload} />,
            }))}
          />
        )}
      </WhenLoaded>
      {catalogue && catalogue.models.length > 0 && <ModelSettings catalogue={catalogue} servers={servers} />}
    </>
  );
}

function Removal({
  account: { id, name, kind },
  onRemoved,
}: {
  account: Account;
  onRemoved: () => void;
}): ReactNode {
  const [asking, setAsking] = useState(false);
  if (kind === 'outside') return null;
  const action = t(`remove.${kind}`);
  if (!asking) {
    return (
      <Button small aria-label={`${action}: ${name}`} onClick={() => setAsking(true)}>
        {action}
      </Button>
    );
  }
  return (
    <div className="flex flex-wrap items-center justify-end gap-2">
      <span className="text-xs text-muted">{t('alsoTerminal')}</span>
      <Button small autoFocus onClick={() => setAsking(false)}>
        {common('cancel')}
      </Button>
      <Button
        small
        look="danger"
        onClick={() => void followEdit(setupApi.removeAccount({ provider: id })).finally(onRemoved)}
      >
        {action}
      </Button>
    </div>
  );
}
