import { Pencil, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../../locales/abilities';
import type { Listed, ListedResource, ResourceKind } from '../../../rpc-bridge/protocol/abilities';
import { Button, IconButton } from '../../ui/button';
import { Switch } from '../../ui/switch';
import { SettingsList } from '../settings/settings-list';
import { abilitiesApi } from './api';
import { RemoveButton } from './remove-button';
import { useListing, type Listing } from './use-listing';
import { WritingDialog, type Subject } from './writing-dialog';

const loadResources = () => abilitiesApi.resources();

function ResourceNote({ path, description, scope, from, on, locked, problem }: ListedResource): ReactNode {
  const origin =
    from === null ? t(`origin.${scope}`) : t(locked ? 'packageOff' : 'fromPackage', { name: from });
  return (
    <>
      <span className="line-clamp-2">{description}</span>
      {problem && <span className="block text-danger">{problem}</span>}
      <span title={path}>{on || locked ? origin : `${origin} · ${t('off')}`}</span>
    </>
  );
}

interface ResourceListProps {
  kind: ResourceKind;
  listing: Listing<Listed<ListedResource>>;
  onEdit?: (subject: Subject) => void;
}

function ResourceList({ kind, listing: { data, change }, onEdit }: ResourceListProps): ReactNode {
  const items = data?.items.filter((item) => item.kind === kind).sort((a, b) => a.name.localeCompare(b.name));
  const rows = items?.map((item) => {
    const { path, name, from, on, locked } = item;
    return {
      key: path,
      title: kind === 'prompts' ? `/${name}` : name,
      note: <ResourceNote {...item} />,
      controls: (
        <>
          {kind !== 'extensions' && from === null && (
            <>
              <IconButton
                small
                icon={Pencil}
                label={t('named', { action: t('edit'), name })}
                onClick={() => onEdit?.({ title: name, target: { kind, path } })}
              />
              <RemoveButton
                name={name}
                note={t('removeWritingNote')}
                onRemove={() => change(abilitiesApi.trash({ kind, path }))}
              />
            </>
          )}
          <Switch
            label={name}
            on={on}
            disabled={locked}
            onChange={(next) => change(abilitiesApi.switchResource({ kind, path, on: next }))}
          />
        </>
      ),
    };
  });
  return rows && <SettingsList rows={rows} empty={t(`none.${kind}`)} />;
}

export function SkillsPage(): ReactNode {
  const listing = useListing(loadResources);
  const [subject, setSubject] = useState<Subject>();
  return (
    <>
      {listing.status}
      {(['skills', 'prompts'] as const).map((kind) => (
        <section key={kind} aria-label={t(kind)} className="mb-2 flex flex-col gap-2">
          <div className="flex items-center gap-2">
            <div className="min-w-0 flex-1">
              <h4 className="font-semibold">{t(kind)}</h4>
              <p className="text-xs text-muted">{t(`${kind}Intro`)}</p>
            </div>
            <Button small icon={Plus} onClick={() => setSubject({ title: t(`new.${kind}`), fresh: kind })}>
              {t(`new.${kind}`)}
            </Button>
          </div>
          <ResourceList kind={kind} listing={listing} onEdit={setSubject} />
        </section>
      ))}
      {subject && (
        <WritingDialog subject={subject} onSaved={listing.refresh} onClose={() => setSubject(undefined)} />
      )}
    </>
  );
}

export function ExtensionsPage(): ReactNode {
  const listing = useListing(loadResources);
  return (
    <>
      <p className="text-muted">{t('extensionsIntro')}</p>
      {listing.status}
      <ResourceList kind="extensions" listing={listing} />
    </>
  );
}
