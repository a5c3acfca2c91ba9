import type { ReactNode } from 'react';
import { t } from '../../../locales/dialogs';
import { Button } from '../../ui/button';
import { useLoaded } from '../../ui/use-loaded';
import { WhenLoaded } from '../../ui/when-loaded';
import { SettingsList } from '../settings/settings-list';
import { dialogsApi } from './dialogs-store';

const loadFolders = () => dialogsApi.folders();

export function FoldersPage(): ReactNode {
  const loaded = useLoaded(loadFolders);
  return (
    <>
      <p className="text-muted">{t('foldersIntro')}</p>
      <WhenLoaded loaded={loaded}>
        {(folders) => (
          <SettingsList
            empty={t('noFolders')}
            rows={folders.map(({ folder, trusted }) => ({
              key: folder,
              title: folder,
              note: t(trusted ? 'trusted' : 'notTrusted'),
              controls: (
                <Button
                  small
                  onClick={() =>
                    void dialogsApi
                      .setTrust({ folder, trusted: trusted ? false : null })
                      .finally(loaded.reload)
                  }
                >
                  {t(trusted ? 'revoke' : 'askAgain')}
                </Button>
              ),
            }))}
          />
        )}
      </WhenLoaded>
    </>
  );
}
