import { SquareTerminal } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../../locales/commands';
import { COMPOSER_ID, useDraft } from '../../app/draft-store';
import type { ChatProps } from '../../app/feature';
import { lazyView } from '../../ui/lazy-view';
import { tokenAt } from './completion';
import { readTyped } from './typed';

const SuggestionMenu = lazyView(async () => (await import('./suggestion-menu')).SuggestionMenu);

/** The message field and its caret, while it has the focus. */
function useCaret(): { field: HTMLTextAreaElement; at: number } | null {
  const [caret, setCaret] = useState<ReturnType<typeof useCaret>>(null);
  useEffect(() => {
    const read = (): void => {
      const field = document.activeElement;
      const inField = field instanceof HTMLTextAreaElement && field.id === COMPOSER_ID;
      setCaret(inField ? { field, at: field.selectionEnd } : null);
    };
    const listening = new AbortController();
    for (const type of ['selectionchange', 'input', 'focusin', 'focusout']) {
      document.addEventListener(type, read, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return caret;
}

/** The `/` and `@` menus, and the word of warning for `!`. */
export function TypingAids({ chatId }: ChatProps): ReactNode {
  const { text } = useDraft(chatId);
  const caret = useCaret();
  const [closedAt, setClosedAt] = useState<number | null>(null);
  const token = caret && tokenAt(text, caret.at);
  if (closedAt !== null && token?.start !== closedAt) setClosedAt(null);
  const typed = readTyped(text);
  if (typed.kind === 'shell') {
    return (
      <p className="flex items-center gap-1.5 px-4 pt-2.5 text-xs text-warning">
        <SquareTerminal size={15} aria-hidden />
        {t(typed.private ? 'privateShellHint' : 'shellHint')}
      </p>
    );
  }
  if (!token || closedAt !== null) return null;
  return (
    <SuggestionMenu
      key={`${token.kind} ${token.under}`}
      chatId={chatId}
      field={caret.field}
      token={token}
      onClose={() => setClosedAt(token.start)}
    />
  );
}
