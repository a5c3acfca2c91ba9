import { useCallback, useState, type ReactNode } from 'react';
import { t, toolWords } from '../../../locales/abilities';
import type { ListedTool } from '../../../rpc-bridge/protocol/abilities';
import { PRESETS } from '../../../rpc-bridge/protocol/tool-choice';
import { useChats } from '../../app/chat-store';
import type { ChatProps } from '../../app/feature';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Switch } from '../../ui/switch';
import { SettingsList } from '../settings/settings-list';
import { abilitiesApi } from './api';
import { BriefingButton } from './briefing';
import { useListing } from './use-listing';

function ToolList({
  tools,
  onSwitch,
}: {
  tools: ListedTool[];
  onSwitch: (name: string, on: boolean) => void;
}): ReactNode {
  const rows = tools.map(({ name, label, description, source, on }) => {
    const title = (source === null && toolWords('tool', name)) || label;
    const about = (source === null && toolWords('about', name)) || description.split(/(?<=\.)\s|\n/)[0];
    return {
      key: name,
      title,
      note: <span className="line-clamp-2">{about}</span>,
      controls: <Switch label={title} on={on} onChange={(next) => onSwitch(name, next)} />,
    };
  });
  return <SettingsList rows={rows} empty={t('noTools')} />;
}

export function ToolsPage(): ReactNode {
  const chatId = useChats(({ shownId }) => shownId) ?? '';
  const [byDefault, setByDefault] = useState(false);
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <div role="group" aria-label={t('scope')} className="flex gap-0.5 rounded-lg border p-0.5">
          {[false, true].map((value) => (
            <Button
              key={String(value)}
              small
              look="quiet"
              aria-pressed={value === byDefault}
              onClick={() => setByDefault(value)}
            >
              {t(value ? 'byDefault' : 'thisChat')}
            </Button>
          ))}
        </div>
        <BriefingButton chatId={chatId} />
      </div>
      {/* The tools of one scope must not stand in for the other's while those load. */}
      <Tools key={String(byDefault)} chatId={chatId} byDefault={byDefault} />
    </>
  );
}

function Tools({ chatId, byDefault }: ChatProps & { byDefault: boolean }): ReactNode {
  const scope = { chatId, byDefault };
  const { data, status, change } = useListing(
    useCallback(() => abilitiesApi.tools({ chatId, byDefault }), [chatId, byDefault]),
  );
  const groups = Map.groupBy(data?.items ?? [], ({ source }) => source);
  const onSwitch = (name: string, on: boolean): void =>
    change(abilitiesApi.switchTool({ ...scope, name, on }));
  return (
    <>
      {status}
      {data && (
        <>
          <div role="group" aria-label={t('presets')} className="grid gap-2 sm:grid-cols-3">
            {PRESETS.map((preset) => (
              <button
                key={preset}
                type="button"
                aria-label={t(`preset.${preset}`)}
                aria-describedby={`about-${preset}`}
                aria-pressed={preset === data.preset}
                onClick={() => change(abilitiesApi.choosePreset({ ...scope, preset }))}
                className="flex flex-col gap-0.5 rounded-xl border px-3 py-2 text-left hover:bg-hover aria-pressed:border-accent aria-pressed:bg-accent-soft"
              >
                <span className="font-medium">{t(`preset.${preset}`)}</span>
                <span id={`about-${preset}`} className="text-xs text-muted">
                  {t(`about.${preset}`)}
                </span>
              </button>
            ))}
          </div>
          <ToolList tools={groups.get(null) ?? []} onSwitch={onSwitch} />
          {[...groups].map(
            ([source, tools]) =>
              source !== null && (
                <details key={source}>
                  <summary className="mb-1 w-fit rounded py-1 font-medium">
                    {t('toolsFrom', { source, count: tools.length })}
                  </summary>
                  <ToolList tools={tools} onSwitch={onSwitch} />
                </details>
              ),
          )}
          {data.own && (
            <Notice tone="info" message={t('ownChoice')}>
              <Button
                small
                onClick={() => change(abilitiesApi.choosePreset({ chatId, byDefault: false, preset: null }))}
              >
                {t('useDefault')}
              </Button>
            </Notice>
          )}
        </>
      )}
    </>
  );
}
