import type { ReactNode } from 'react';
import type { OutlineEntry } from '../../../preload/contract/transcript';
import type { ChatProps } from '../../app/feature';
import { Slot } from '../../app/slot';
import { isLive } from './live-entries';

/** Keeps its height while the message is live, so nothing moves when the buttons arrive. */
export function MessageActions({ chatId, entry }: ChatProps & { entry: OutlineEntry }): ReactNode {
  return (
    <div className="-mx-1.5 flex h-8 items-center gap-0.5">
      {!isLive(entry.id) && <Slot name="messageActions" props={{ chatId, entry }} />}
    </div>
  );
}
