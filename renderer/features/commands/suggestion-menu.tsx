import { useEffect, useEffectEvent, useId, useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../../../locales/commands';
import { bestMatches } from '../../ui/matching';
import { draftOf, setDraftText } from '../../app/draft-store';
import type { ChatProps } from '../../app/feature';
import { movedBy, OptionList } from '../../ui/option-list';
import { complete, type Token } from './completion';
import { runTyped } from './run-typed';
import { appCommands, loadSuggestions, type Suggestion } from './suggestions';

const MOST_SHOWN = 100;

interface SuggestionMenuProps extends ChatProps {
  field: HTMLTextAreaElement;
  token: Token;
  onClose: () => void;
}

/** The menu over the composer, for one command or one folder. The message field keeps the focus. */
export function SuggestionMenu({ chatId, field, token, onClose }: SuggestionMenuProps): ReactNode {
  const { kind, under, query } = token;
  const id = useId();
  const [loaded, setLoaded] = useState<Suggestion[]>();
  const [moved, setMoved] = useState<{ query: string; insert?: string }>();
  useEffect(() => {
    loadSuggestions(chatId, kind, under).then(setLoaded, () => {});
  }, [chatId, kind, under]);

  const shown = useMemo(() => {
    const all = loaded ?? (kind === 'command' ? appCommands() : []);
    const visible = query.startsWith('.') ? all : all.filter(({ name }) => !name.startsWith('.'));
    return bestMatches(visible, query, ({ name, note }) => [name, note]).slice(0, MOST_SHOWN);
  }, [loaded, kind, query]);
  const chosen = moved?.query === query ? shown.findIndex(({ insert }) => insert === moved.insert) : -1;
  const active = Math.max(0, chosen);

  function pick(index: number, mayRun = true): void {
    const suggestion = shown[index];
    if (!suggestion) return;
    const { text, caret } = complete(draftOf(chatId).text, token, suggestion.insert);
    flushSync(() => setDraftText(chatId, text));
    field.setSelectionRange(caret, caret);
    if (suggestion.runs && mayRun) runTyped(chatId);
  }

  /** Enter sends what is typed in full, and what only happens to be in a description or a list still loading. */
  function enterPicks(): boolean {
    const { name = '', insert = '' } = shown[active] ?? {};
    if (draftOf(chatId).text.slice(token.start, token.end) === insert.trim()) return false;
    return chosen >= 0 || (loaded !== undefined && bestMatches([name], query, (one) => [one]).length > 0);
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.isComposing || event.shiftKey || shown.length === 0) return;
    const next = movedBy(event.key, active, shown.length);
    if (next !== null) setMoved({ query, insert: shown[next]?.insert });
    else if (event.key === 'Escape') onClose();
    else if (event.key === 'Tab') pick(active, false);
    else if (event.key === 'Enter' && enterPicks()) pick(active);
    else return;
    event.preventDefault();
  });
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    field.addEventListener('keydown', listener);
    return () => field.removeEventListener('keydown', listener);
  }, [field]);

  const isEmpty = shown.length === 0;
  useEffect(() => {
    if (isEmpty) return;
    const links = {
      'aria-autocomplete': 'list',
      'aria-controls': id,
      'aria-activedescendant': `${id}-${active}`,
    };
    for (const [name, value] of Object.entries(links)) field.setAttribute(name, value);
    return () => Object.keys(links).forEach((name) => field.removeAttribute(name));
  }, [field, id, active, isEmpty]);

  if (isEmpty) return null;
  return (
    <OptionList
      id={id}
      label={t(kind === 'command' ? 'commands' : 'files')}
      active={active}
      onPick={pick}
      options={shown.map(drawSuggestion)}
      className="floating absolute inset-x-0 bottom-full z-20 mb-2 max-h-[min(18.5rem,45vh)] p-1"
    />
  );
}

function drawSuggestion({ icon: Icon, label, note, tag }: Suggestion): ReactNode {
  return (
    <>
      {Icon && <Icon size={15} aria-hidden className="text-muted" />}
      <span className="max-w-2/3 shrink-0 truncate font-medium">{label}</span>
      <span title={note} className="min-w-0 flex-1 truncate text-muted">
        {note}
      </span>
      {tag && <span className="text-xs text-muted">{tag}</span>}
    </>
  );
}
