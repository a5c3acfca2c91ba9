import type { ReactNode } from 'react';
import { t } from '../../../locales/attachments';
import { picturesOf, withinBudget } from '../../../preload/contract/attachment-rules';
import type { Draft } from '../../../preload/contract/draft';
import type { Block } from '../../../preload/contract/message-blocks';
import { Chip } from './chip';
import { openChip } from './open-chip';
import type { ShownPicture } from './overlay-store';
import { partName, Thumbnails } from './thumbnails';

const ROW = 'mb-2 flex max-w-[85%] flex-wrap justify-end gap-2';

interface Props {
  blocks: Block[];
  /** In the order of the blocks; none until the message is in the chat's file. */
  pictureUrls: string[];
}

function picturesIn({ blocks, pictureUrls }: Props): ShownPicture[] {
  const names = blocks.flatMap(({ kind, name, pictures }) => {
    // The count comes from a file, which may say anything.
    const length = Math.min(pictures, Math.max(pictureUrls.length, 50));
    return Array.from({ length }, (_, index) => (kind === 'picture' ? partName(name, index, length) : null));
  });
  return Array.from({ length: pictureUrls.length || names.length }).flatMap((_, index) =>
    // Scanned pages are behind their document's chip.
    names[index] === null ? [] : { url: pictureUrls[index] ?? '', name: names[index] ?? t('picture') },
  );
}

export function MessageAttachments(props: Props): ReactNode {
  const pictures = picturesIn(props);
  const chips = props.blocks.filter(({ kind }) => kind !== 'picture');
  return (
    <>
      {pictures.length > 0 && (
        <div className={ROW}>
          <Thumbnails pictures={pictures} />
        </div>
      )}
      {chips.length > 0 && (
        <div className={ROW}>
          {chips.map((block, index) => (
            <Chip key={index} subject={block} onClick={() => void openChip(block, () => block.text)} />
          ))}
        </div>
      )}
    </>
  );
}

/** For a message that is still in the outbox. */
export function DraftAttachments({ draft }: { draft: Draft }): ReactNode {
  const attachments = withinBudget(draft.attachments ?? []);
  return (
    <MessageAttachments
      blocks={attachments.map((attachment) => ({
        ...attachment,
        pictures: attachment.pictures.length,
        text: '',
      }))}
      pictureUrls={attachments.flatMap(picturesOf).map(({ url }) => url)}
    />
  );
}
