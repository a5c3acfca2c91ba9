import type { Block } from '../../../preload/contract/message-blocks';
import { showOverlay } from './overlay-store';
import { findFile, previewFile } from './preview/preview-store';

/** Shows the file while it exists, and otherwise the text that the model got. */
export async function openChip(
  { kind, name, location, long }: Pick<Block, 'kind' | 'name' | 'location' | 'long'>,
  getText: () => string | Promise<string>,
  putBack?: (text: string) => void,
): Promise<void> {
  const isItsText = (kind === 'paste' && !long) || kind === 'skill';
  const found = location && !isItsText && (await findFile(location));
  if (found) return previewFile(found.path);
  const text = await getText();
  showOverlay({ kind: 'text', name, text, putBack: putBack && isItsText ? () => putBack(text) : undefined });
}
