import { useEffect, useState, type ReactNode } from 'react';
import { t as common } from '../../../locales/common';
import { t } from '../../../locales/dialogs';
import { messageOf } from '../../../rpc-bridge/protocol/peer';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Spinner } from '../../ui/spinner';
import { SettingsList } from '../settings/settings-list';
import { dialogsApi } from './dialogs-store';

interface ListingProps<Item> {
  intro: string;
  load: () => Promise<Item[]>;
  /** `change` takes a call to main, and reads the list again after it. */
  children: (items: Item[], change: (call: Promise<void>) => void) => ReactNode;
}

function Listing<Item>({ intro, load, children }: ListingProps<Item>): ReactNode {
  const [outcome, setOutcome] = useState<Item[] | string>();
  const [lastChange, setLastChange] = useState<Promise<void>>();
  useEffect(() => {
    Promise.resolve(lastChange)
      .then(load)
      .then(setOutcome, (error: unknown) => setOutcome(messageOf(error)));
  }, [load, lastChange]);
  return (
    <>
      <p className="text-muted">{intro}</p>
      {outcome === undefined && <Spinner />}
      {typeof outcome === 'object' && children(outcome, setLastChange)}
      {typeof outcome === 'string' && (
        <Notice tone="error" message={t('cannotList')} details={outcome}>
          <Button small onClick={() => setLastChange(Promise.resolve())}>
            {common('tryAgain')}
          </Button>
        </Notice>
      )}
    </>
  );
}

const loadFolders = () => dialogsApi.folders();

export function FoldersPage(): ReactNode {
  return (
    <Listing intro={t('foldersIntro')} load={loadFolders}>
      {(folders, change) => (
        <SettingsList
          empty={t('noFolders')}
          rows={folders.map(({ folder, trusted }) => ({
            key: folder,
            title: folder,
            note: t(trusted ? 'trusted' : 'notTrusted'),
            controls: (
              <Button
                small
                onClick={() => change(dialogsApi.setTrust({ folder, trusted: trusted ? false : null }))}
              >
                {t(trusted ? 'revoke' : 'askAgain')}
              </Button>
            ),
          }))}
        />
      )}
    </Listing>
  );
}
