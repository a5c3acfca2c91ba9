import type { ReactNode } from 'react';
import type { ShellRun } from '../../../preload/contract/chat-state';
import { useChat } from '../../app/chat-store';
import type { ChatProps } from '../../app/feature';
import { useOutline } from '../../app/outline-store';
import { CommandCard } from '../activity/command-card';

/** The user's `!` commands, until the conversation has them from the file. */
export function ShellRuns({ chatId }: ChatProps): ReactNode {
  const runs = useChat(chatId, (chat) => chat.shellRuns);
  const outline = useOutline(useChat(chatId, (chat) => chat.file));
  const isSaved = ({ startedAt }: ShellRun): boolean =>
    typeof outline === 'object' &&
    outline.entries.some(({ kind, time }) => kind === 'command' && time >= startedAt);
  return runs
    .filter((run) => !isSaved(run))
    .map(({ startedAt, endedAt, ...run }) => (
      <div key={startedAt} className="py-1.5">
        <CommandCard {...run} running={!endedAt} />
      </div>
    ));
}
