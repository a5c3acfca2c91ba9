import { Star } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { t as common } from '../../../locales/common';
import { t as models } from '../../../locales/models';
import { t } from '../../../locales/settings-models';
import { isSameModel } from '../../../preload/contract/model-rules';
import type { Catalogue, ListedModel } from '../../../rpc-bridge/protocol/accounts-service';
import { Button, IconButton } from '../../ui/button';
import { Switch } from '../../ui/switch';
import { ChoiceRow, NumberField, SettingGroup } from '../settings/setting-rows';
import { followEdit } from './edit-store';
import { setupApi } from './models-store';
import { modelSearch } from './search';

const MOST_SHOWN = 40;

/** The default, the favourites, and what the user can say of a server's models. */
export function ModelSettings({
  catalogue,
  servers,
}: {
  catalogue: Catalogue;
  servers: Set<string>;
}): ReactNode {
  const { models: all, defaultModel } = catalogue;
  const [query, setQuery] = useState('');
  const found = useMemo(() => modelSearch(all), [all])(query);
  const favourites = all.filter(({ favourite }) => favourite).length;
  function chooseDefault(index: number): void {
    const model = all[index];
    void followEdit(setupApi.setDefaultModel(model ? { provider: model.provider, id: model.id } : null));
  }
  return (
    <>
      <SettingGroup>
        <ChoiceRow
          label={t('default')}
          hint={t('defaultHint')}
          value={all.findIndex((model) => isSameModel(model, defaultModel))}
          options={[
            [-1, t('lastUsed')],
            ...all.map((model, index) => [index, `${model.name} · ${model.providerName}`] as const),
          ]}
          onChange={chooseDefault}
        />
      </SettingGroup>
      <div className="mt-1 flex flex-wrap items-center justify-between gap-x-3 gap-y-1.5">
        <h4 className="font-semibold">{t('yourModels')}</h4>
        <input
          type="search"
          aria-label={models('searchModels')}
          placeholder={models('searchModels')}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
          className="field h-8 w-52 max-w-full"
        />
      </div>
      <SettingGroup note={t('favouritesNote')}>
        {found.slice(0, MOST_SHOWN).map((model) => (
          <ModelRow
            key={`${model.provider}/${model.id}`}
            model={model}
            isPinned={model.favourite && favourites > 1 && isSameModel(model, defaultModel)}
            isEditable={servers.has(model.provider)}
          />
        ))}
        {found.length === 0 && <p className="p-4 text-center text-muted">{models('noneFound')}</p>}
        {found.length > MOST_SHOWN && (
          <p className="p-2 text-center text-xs text-muted">
            {common('typeForMore', { count: found.length - MOST_SHOWN })}
          </p>
        )}
      </SettingGroup>
    </>
  );
}

function ModelRow({
  model,
  isPinned,
  isEditable,
}: {
  model: ListedModel;
  isPinned: boolean;
  isEditable: boolean;
}): ReactNode {
  const { provider, id, name, favourite, readsImages, contextWindow } = model;
  const [editing, setEditing] = useState(false);
  const describe = (facts: { readsImages?: boolean; contextWindow?: number }): void =>
    void followEdit(setupApi.describeModel({ model: { provider, id }, ...facts }));
  return (
    <div role="group" aria-label={name} className="px-2 py-1.5">
      <div className="flex items-center gap-2">
        <IconButton
          small
          icon={Star}
          label={t('favourite')}
          title={t(isPinned ? 'defaultStays' : 'favourite')}
          aria-pressed={favourite}
          disabled={isPinned}
          className="bg-transparent! aria-pressed:text-accent! aria-pressed:*:fill-current"
          onClick={() => void followEdit(setupApi.setFavourite({ model: { provider, id }, on: !favourite }))}
        />
        <span className="min-w-0 flex-1 truncate" title={id}>
          {name} <span className="ml-1 text-xs text-muted">{model.providerName}</span>
        </span>
        {isEditable && (
          <Button small look="quiet" aria-expanded={editing} onClick={() => setEditing(!editing)}>
            {t('adjust')}
          </Button>
        )}
      </div>
      {editing && (
        <div className="flex flex-wrap items-center gap-x-6 gap-y-2 py-1.5 pl-9 text-muted">
          <span className="flex items-center gap-2">
            {models('readsPictures')}
            <Switch
              label={models('readsPictures')}
              on={readsImages}
              onChange={(on) => describe({ readsImages: on })}
            />
          </span>
          <NumberField
            label={t('contextSize')}
            unit={t('contextSize')}
            value={contextWindow}
            min={512}
            max={100_000_000}
            onChange={(size) => describe({ contextWindow: size })}
          />
        </div>
      )}
    </div>
  );
}
