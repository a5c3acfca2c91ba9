import { Pencil, Plus, RefreshCw } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../../locales/abilities';
import type { ServerDraft } from '../../../preload/contract/abilities';
import type { ListedServer, ServerStatus } from '../../../rpc-bridge/protocol/abilities';
import { messageOf } from '../../../rpc-bridge/protocol/peer';
import { Button, IconButton } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Switch } from '../../ui/switch';
import { SettingsList } from '../settings/settings-list';
import { abilitiesApi } from './api';
import { JobStatus, runJob, useJobs } from './jobs';
import { RemoveButton } from './remove-button';
import { ServerDialog } from './server-dialog';
import { useListing } from './use-listing';

const TONES = {
  connected: 'text-accent',
  'needs-sign-in': 'text-warning',
  failed: 'text-danger',
  checking: '',
  off: '',
};

const loadServers = () => abilitiesApi.servers();

/** Connects to the servers each time that their list is read. */
function useStatuses(servers: ListedServer[] | undefined): ServerStatus[] {
  const [checked, setChecked] = useState<{ servers: ListedServer[]; statuses: ServerStatus[] }>();
  useEffect(() => {
    if (!servers?.some(({ on }) => on)) return;
    void abilitiesApi
      .checkServers()
      .catch((error: unknown) =>
        servers.map(({ name }): ServerStatus => ({
          name,
          state: 'failed',
          tools: [],
          error: messageOf(error),
        })),
      )
      .then((statuses) => statuses && setChecked({ servers, statuses }));
  }, [servers]);
  return checked && checked.servers === servers ? checked.statuses : [];
}

function ServerNote({
  server,
  status,
}: {
  server: ListedServer;
  status: ServerStatus | undefined;
}): ReactNode {
  const state = server.on ? (status?.state ?? 'checking') : 'off';
  const program = /spawn (\S+) ENOENT/.exec(status?.error ?? '')?.[1];
  return (
    <>
      <span className={TONES[state]}>{t(state)}</span>
      {['', server.summary, ...(server.scope === 'project' ? [t('origin.project')] : [])].join(' · ')}
      {state === 'connected' && status && (
        <details>
          <summary className="w-fit rounded py-1">{t('toolCount', { count: status.tools.length })}</summary>
          <p className="font-mono">{status.tools.join(', ')}</p>
        </details>
      )}
      {state === 'failed' && (
        <div className="mt-1.5 text-ink">
          <Notice
            tone="error"
            message={program ? t('missingProgram', { program }) : t('serverFailed')}
            details={status?.error}
          />
        </div>
      )}
    </>
  );
}

export function ServersPage(): ReactNode {
  const { running, last } = useJobs();
  const { data, status, change, refresh } = useListing(loadServers, last);
  const statuses = useStatuses(data?.items);
  const [form, setForm] = useState<{ saved?: ServerDraft }>();
  const edit = (name: string): void =>
    void abilitiesApi.editServer({ name }).then((saved) => setForm({ saved }), refresh);

  const rows = data?.items.map((server) => {
    const { name, scope, on, signedIn } = server;
    const checked = statuses.find((each) => each.name === name);
    const step = checked?.state === 'needs-sign-in' ? 'signIn' : signedIn && 'signOut';
    return {
      key: name,
      title: name,
      note: <ServerNote server={server} status={checked} />,
      controls: (
        <>
          {step && (
            <Button
              small
              look={step === 'signIn' ? 'primary' : 'quiet'}
              disabled={!!running}
              onClick={() => void runJob({ kind: step, name, scope }, name)}
            >
              {t(step)}
            </Button>
          )}
          <IconButton
            small
            icon={Pencil}
            label={t('named', { action: t('edit'), name })}
            disabled={!!running}
            onClick={() => edit(name)}
          />
          <RemoveButton
            name={name}
            note={t('removeServerNote')}
            disabled={!!running}
            onRemove={() => void runJob({ kind: 'removeServer', name, scope }, name)}
          />
          <Switch
            label={name}
            on={on}
            onChange={(next) => change(abilitiesApi.switchServer({ name, scope, on: next }))}
          />
        </>
      ),
    };
  });
  return (
    <>
      <p className="text-muted">{t('serversIntro')}</p>
      <div className="flex gap-2">
        <Button icon={Plus} onClick={() => setForm({})}>
          {t('addServer')}
        </Button>
        {!!rows?.length && (
          <Button look="quiet" icon={RefreshCw} onClick={refresh}>
            {t('checkAgain')}
          </Button>
        )}
      </div>
      <JobStatus page="servers" />
      {status}
      {rows && <SettingsList rows={rows} empty={t('noServers')} />}
      {form && <ServerDialog {...form} onSaved={refresh} onClose={() => setForm(undefined)} />}
    </>
  );
}
