import type { KeyboardEvent } from 'react';
import type { Preferences } from '../../../preload/contract/preferences';
import { IS_MAC } from '../../app/shell';
import { usePreferences } from './preferences-store';

export function nameOfSendKey(sendKey: Preferences['sendKey'] | undefined): string {
  return sendKey === 'mod-enter' ? `${IS_MAC ? '⌘' : 'Ctrl'}+Enter` : 'Enter';
}

export function isSendKey(event: KeyboardEvent): boolean {
  // Enter also confirms a word in an input method.
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return false;
  return event.ctrlKey || event.metaKey || event.altKey || usePreferences.getState().sendKey !== 'mod-enter';
}
