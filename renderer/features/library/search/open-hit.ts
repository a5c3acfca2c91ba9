import type { SearchHit } from '../../../../preload/contract/library';
import { refreshOutline } from '../../../app/outline-store';
import { spotlight } from '../find/find-store';
import { goToChat } from '../list/navigation';

export async function openHit({ file, cwd, entryId }: SearchHit, query: string): Promise<void> {
  const chatId = await goToChat({ file, cwd });
  await refreshOutline(file);
  if (entryId) spotlight({ chatId, entryId, occurrence: 0, text: query, asWords: true });
}
