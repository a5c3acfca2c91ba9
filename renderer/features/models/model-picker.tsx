import { useVirtualizer } from '@tanstack/react-virtual';
import { Plus, Search, Settings } from 'lucide-react';
import {
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { t } from '../../../locales/models';
import { isSameModel } from '../../../preload/contract/model-rules';
import type { ModelRef } from '../../../preload/contract/transcript';
import type { ListedModel } from '../../../rpc-bridge/protocol/accounts-service';
import { focusComposer } from '../../app/draft-store';
import type { ChatProps } from '../../app/feature';
import { runAction } from '../../app/features';
import { Button, IconButton } from '../../ui/button';
import { FileFaultNotice } from './file-fault-notice';
import { ModelOption } from './model-option';
import { refreshModels, setupApi, useChatModel, useModels } from './models-store';
import { modelSearch } from './search';

const ROW_HEIGHT = 48;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 6, PageUp: -6 };

interface ModelPickerProps extends ChatProps {
  firstQuery: string;
  close: () => void;
  /** Takes the choice instead of the chat. */
  onChoose?: (model: ModelRef) => void;
}

export function ModelPicker({ chatId, firstQuery, close, onChoose }: ModelPickerProps): ReactNode {
  const catalogue = useModels((models) => models.catalogue);
  const current = useChatModel(chatId);
  const [query, setQuery] = useState(firstQuery);
  const search = useMemo(
    () => modelSearch(catalogue?.models.toSorted((a, b) => Number(b.favourite) - Number(a.favourite)) ?? []),
    [catalogue],
  );
  const found = useMemo(() => search(query), [search, query]);
  const [pointed, setPointed] = useState(firstQuery ? undefined : current);
  const active = Math.max(
    0,
    found.findIndex((model) => isSameModel(model, pointed)),
  );

  const listId = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: found.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  });
  useLayoutEffect(() => rows.scrollToIndex(active), [rows, active, found]);
  useEffect(refreshModels, []);

  function choose({ provider, id }: ListedModel): void {
    if (onChoose) onChoose({ provider, id });
    else void setupApi.chooseModel({ chatId, model: { provider, id } });
    close();
    focusComposer();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (event.nativeEvent.isComposing || !(step || event.key === 'Enter')) return;
    event.preventDefault();
    if (step) setPointed(found[Math.max(0, Math.min(found.length - 1, active + step))]);
    else if (found[active]) choose(found[active]);
  }

  return (
    <div className="flex flex-col">
      <div className="flex items-center gap-2 border-b px-3.5">
        <Search size={15} aria-hidden className="text-muted" />
        <input
          autoFocus
          role="combobox"
          aria-label={t('searchModels')}
          aria-expanded={found.length > 0}
          aria-controls={listId}
          aria-activedescendant={found[active] && `${listId}-${active}`}
          placeholder={t('searchModels')}
          spellCheck={false}
          value={query}
          onChange={({ target }) => {
            setQuery(target.value);
            setPointed(undefined);
          }}
          onKeyDown={onKeyDown}
          className="h-10 min-w-0 flex-1 outline-none"
        />
      </div>
      <div
        ref={scroller}
        id={listId}
        role="listbox"
        aria-label={t('models')}
        tabIndex={-1}
        hidden={found.length === 0}
        className="max-h-[min(20rem,45vh)] overflow-y-auto border-4 border-transparent outline-none"
      >
        <div className="relative" style={{ height: rows.getTotalSize() }}>
          {rows.getVirtualItems().map(({ index, start }) => {
            const model = found[index];
            return (
              model && (
                <ModelOption
                  key={index}
                  id={`${listId}-${index}`}
                  model={model}
                  active={index === active}
                  current={model === current}
                  aria-posinset={index + 1}
                  aria-setsize={found.length}
                  style={{ top: start, height: ROW_HEIGHT }}
                  onClick={() => choose(model)}
                />
              )
            );
          })}
        </div>
      </div>
      {found.length === 0 && (
        <p role="status" className="px-4 py-6 text-center text-muted">
          {t(catalogue ? 'noneFound' : 'notListedYet')}
        </p>
      )}
      {catalogue?.fault && (
        <div className="p-1">
          <FileFaultNotice fault={catalogue.fault} />
        </div>
      )}
      <div className="flex border-t p-1">
        <Button
          look="quiet"
          icon={Plus}
          className="flex-1 justify-start!"
          onClick={() => {
            close();
            runAction('connect-model');
          }}
        >
          {t('connectAnother')}
        </Button>
        <IconButton
          icon={Settings}
          label={t('manageModels')}
          onClick={() => {
            close();
            runAction('manage-models');
          }}
        />
      </div>
    </div>
  );
}
