import { ChevronDown, ChevronUp, X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { t } from '../../../../locales/library';
import { textOf } from '../../../../preload/contract/body-of';
import { countShown, fold } from '../../../../preload/contract/words';
import { chatState, useChat } from '../../../app/chat-store';
import { focusComposer } from '../../../app/draft-store';
import type { ChatProps } from '../../../app/feature';
import { libraryApi, useEntries } from '../../../app/outline-store';
import { IconButton } from '../../../ui/button';
import { liveId } from '../../conversation/live-entries';
import { usePreviewedLeaf } from '../../conversation/view-store';
import { closeFind, spotlight, useFind } from './find-store';

/** Finding reads the whole branch, so it waits for a pause in the typing. */
const TYPING_PAUSE_MS = 100;

interface Found {
  text: string;
  matches: { entryId: string; occurrence: number }[];
}

/** The answer that is being written is not in the file yet. */
function findInStream(chatId: string, text: string): { id: string; count: number }[] {
  const { streaming } = chatState(chatId);
  return streaming ? [{ id: liveId(streaming), count: countShown(fold(text), true, textOf(streaming)) }] : [];
}

function useMatches(chatId: string, text: string): Found | null {
  const file = useChat(chatId, (chat) => chat.file);
  const branchEnd = usePreviewedLeaf(chatId);
  const lastId = useEntries(chatId).at(-1)?.id;
  const leafId = branchEnd ?? lastId;
  const [found, setFound] = useState<Found | null>(null);
  useEffect(() => {
    let isCurrent = true;
    async function find(): Promise<void> {
      const entries = file && text ? await libraryApi.find({ file, leafId, text }) : [];
      const matches = entries
        .concat(isCurrent && !branchEnd ? findInStream(chatId, text) : [])
        .flatMap(({ id, count }) =>
          Array.from({ length: count }, (_, occurrence) => ({ entryId: id, occurrence })),
        );
      if (isCurrent) setFound(text ? { text, matches } : null);
    }
    const timer = setTimeout(() => void find(), TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [chatId, file, branchEnd, leafId, text]);
  return found;
}

export function FindBar({ chatId }: ChatProps): ReactNode {
  const { text, openings, spot } = useFind();
  const input = useRef<HTMLInputElement>(null);
  const found = useMatches(chatId, text);
  const matches = found?.matches ?? [];
  const position = matches.findIndex(
    (one) => one.entryId === spot?.entryId && one.occurrence === spot.occurrence,
  );

  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, [openings]);

  useEffect(() => {
    const current = useFind.getState().spot;
    if (!found) return spotlight(null);
    // The chat has grown, which is no reason to move the reader.
    if (current?.text === found.text && !current.asWords) return;
    const match = found.matches.find(({ entryId }) => entryId === current?.entryId) ?? found.matches[0];
    spotlight(match ? { chatId, ...match, text: found.text, asWords: false } : null);
  }, [chatId, found]);

  function step(by: 1 | -1): void {
    const match = matches.at((position + by) % matches.length);
    if (found && match) spotlight({ chatId, ...match, text: found.text, asWords: false });
  }

  function close(): void {
    closeFind();
    focusComposer();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') close();
    else if (event.key === 'Enter' && event.target === input.current) step(event.shiftKey ? -1 : 1);
    else return;
    event.preventDefault();
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- the keys come from its controls
    <search
      aria-label={t('findInChat')}
      onKeyDown={onKeyDown}
      className="border-b px-5 pb-2 [anchor-name:--toolbar]"
    >
      <div className="mx-auto flex max-w-column items-center gap-1">
        <input
          ref={input}
          aria-label={t('findInChat')}
          placeholder={t('findInChat')}
          spellCheck={false}
          value={text}
          onChange={({ target }) => useFind.setState({ text: target.value })}
          className="field min-w-0 flex-1"
        />
        <output className="min-w-20 px-2 text-center text-xs whitespace-nowrap text-muted tabular-nums">
          {found &&
            (matches.length > 0
              ? t('matchOf', { position: Math.max(position, 0) + 1, total: matches.length })
              : t('noMatches'))}
        </output>
        <IconButton
          icon={ChevronUp}
          label={t('previousMatch')}
          disabled={matches.length === 0}
          onClick={() => step(-1)}
        />
        <IconButton
          icon={ChevronDown}
          label={t('nextMatch')}
          disabled={matches.length === 0}
          onClick={() => step(1)}
        />
        <IconButton icon={X} label={t('closeFind')} onClick={close} />
      </div>
    </search>
  );
}
