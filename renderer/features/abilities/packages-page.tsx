import { ExternalLink, FolderOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../../locales/abilities';
import { shellApi } from '../../app/shell';
import { Button, IconButton } from '../../ui/button';
import { Form } from '../../ui/form';
import { lastNameIn } from '../../ui/last-name';
import { Notice } from '../../ui/notice';
import { Switch } from '../../ui/switch';
import { SettingsList } from '../settings/settings-list';
import { abilitiesApi } from './api';
import { JobStatus, runJob, useJobs } from './jobs';
import { RemoveButton } from './remove-button';
import { useListing } from './use-listing';

const GALLERY = 'https://pi.dev/packages';

const loadPackages = () => abilitiesApi.packages();

function InstallForm({ busy }: { busy: boolean }): ReactNode {
  const [typed, setTyped] = useState('');
  async function install(): Promise<void> {
    const name = lastNameIn(typed.trim().replaceAll(':', '/'));
    // The next one may have been typed meanwhile.
    if (await runJob({ kind: 'install', typed }, name)) setTyped((now) => (now === typed ? '' : now));
  }
  return (
    <Form className="flex gap-2" onSubmit={() => install()}>
      <input
        aria-label={t('packageField')}
        placeholder={t('packageField')}
        spellCheck={false}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        className="field h-8 min-w-0"
      />
      <IconButton
        look="secondary"
        icon={FolderOpen}
        label={t('chooseFolder')}
        onClick={() => void shellApi.chooseFolder().then((folder) => folder && setTyped(folder))}
      />
      <Button type="submit" look="primary" disabled={busy || !typed.trim()}>
        {t('install')}
      </Button>
    </Form>
  );
}

export function PackagesPage(): ReactNode {
  const { running, last } = useJobs();
  const { data, status, change } = useListing(loadPackages, last);
  const rows = data?.items.map(
    ({ source, scope, name, version, description, place, installed, updatable, on }) => {
      const action = t(installed ? 'update' : 'install');
      return {
        key: `${scope} ${source}`,
        title: name,
        note: (
          <>
            <span className="line-clamp-2">{description}</span>
            {[installed ? version : t('notInstalled'), place, scope === 'project' && t('origin.project')]
              .filter(Boolean)
              .join(' · ')}
          </>
        ),
        controls: (
          <>
            {updatable && (
              <Button
                small
                look="quiet"
                aria-label={t('named', { action, name })}
                disabled={!!running}
                onClick={() => void runJob({ kind: 'update', source, scope }, name)}
              >
                {action}
              </Button>
            )}
            <RemoveButton
              name={name}
              note={t('removePackageNote')}
              disabled={!!running}
              onRemove={() => void runJob({ kind: 'removePackage', source, scope }, name)}
            />
            <Switch
              label={name}
              on={on}
              onChange={(next) => change(abilitiesApi.switchPackage({ source, scope, on: next }))}
            />
          </>
        ),
      };
    },
  );
  return (
    <>
      <p className="text-muted">{t('packagesIntro')}</p>
      <Notice tone="warning" message={t('packageWarning')} />
      <InstallForm busy={!!running} />
      <JobStatus page="packages" />
      {status}
      {rows && <SettingsList rows={rows} empty={t('noPackages')} />}
      <Button
        small
        look="quiet"
        icon={ExternalLink}
        className="self-start"
        onClick={() => void shellApi.openLink({ url: GALLERY })}
      >
        {t('browse')}
      </Button>
    </>
  );
}
