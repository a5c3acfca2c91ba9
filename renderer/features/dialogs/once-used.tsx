import type { ComponentType, ReactNode } from 'react';
import type { ChatProps } from '../../app/feature';
import { lazyView } from '../../ui/lazy-view';
import { useSurfaces } from './dialogs-store';

/** A view that is not even loaded until its chat has had an agent. */
export function onceUsed(load: () => Promise<ComponentType<ChatProps>>): ComponentType<ChatProps> {
  const View = lazyView(load);
  return function OnceUsed({ chatId }: ChatProps): ReactNode {
    return useSurfaces((surfaces) => chatId in surfaces) && <View chatId={chatId} />;
  };
}
