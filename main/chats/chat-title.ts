import { t } from '../../locales/frame';
import type { libraryService } from '../../preload/contract/library';
import type { Remote } from '../../rpc-bridge/protocol/service';
import { shorten } from '../common/text';
import type { Chat } from './chat';

const LONGEST_TITLE = 60;

/** A chat's name as the list shows it, short enough for a dialog or a notification. */
export async function chatTitle(
  { state: { file, outbox } }: Chat,
  library: Remote<typeof libraryService>,
): Promise<string> {
  const condition = file === null ? 'missing' : await library.condition({ file }).catch(() => 'missing');
  const title =
    (typeof condition === 'object' && condition.title) ||
    outbox[0]?.message.text.trim().split('\n')[0] ||
    t('untitled');
  return shorten(title, LONGEST_TITLE);
}
