import { PencilLine, X, type LucideIcon } from 'lucide-react';
import { memo, useEffect, useRef, useState, type DragEvent, type KeyboardEvent, type ReactNode } from 'react';
import { t } from '../../../../locales/attachments';
import type { Attachment } from '../../../../preload/contract/attachment';
import { picturesOf, withinBudget } from '../../../../preload/contract/attachment-rules';
import { appendToDraft, focusComposer } from '../../../app/draft-store';
import type { ChatProps } from '../../../app/feature';
import { announce } from '../../../ui/announcer';
import { Spinner } from '../../../ui/spinner';
import { attachmentsApi } from '../api';
import { Chip, CHIP, ChipFace } from '../chip';
import { openChip } from '../open-chip';
import { showOverlay } from '../overlay-store';
import { partName } from '../thumbnails';
import { quickThumbnail } from './quick-thumbnail';
import {
  attachmentsOf,
  removeAttachment,
  removePending,
  setAttachments,
  useTray,
  type Pending,
} from './tray-store';

const DRAGGED = 'application/x-pinyon-attachment';
const TILE = 'relative block size-16 overflow-hidden rounded-xl border bg-sunken';
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function move(chatId: string, id: string, place: number): void {
  const attachments = attachmentsOf(chatId);
  const moved = attachments.find((attachment) => attachment.id === id);
  if (!moved || !attachments[place]) return;
  setAttachments(chatId, attachments.filter((other) => other !== moved).toSpliced(place, 0, moved));
  announce(t('moved', { name: moved.name, place: place + 1 }));
}

function markUp(chatId: string, attachment: Attachment): void {
  showOverlay({ kind: 'mark-up', chatId, subject: { attachment } });
}

function enlarge(chatId: string, chosen: Attachment): void {
  const pictures = attachmentsOf(chatId)
    .filter(({ kind }) => kind === 'picture')
    .flatMap((attachment) =>
      picturesOf(attachment).map(({ url }, index, { length }) => ({
        url,
        name: partName(attachment.name, index, length),
        markUp: attachment.markable ? () => markUp(chatId, attachment) : undefined,
      })),
    );
  showOverlay({ kind: 'viewer', pictures, start: pictures.findIndex(({ url }) => url.includes(chosen.id)) });
}

function Corner({
  icon: Icon,
  label,
  side,
  onClick,
}: {
  icon: LucideIcon;
  label: string;
  side: string;
  onClick: () => void;
}): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      onClick={onClick}
      className={`absolute grid size-6 place-items-center rounded-full border border-line-strong bg-raised text-muted opacity-0 group-focus-within/item:opacity-100 group-hover/item:opacity-100 hover:text-ink pointer-coarse:opacity-100 ${side}`}
    >
      <Icon size={13} aria-hidden />
    </button>
  );
}

function Remove({ name, onClick }: { name: string; onClick: () => void }): ReactNode {
  const remove = (): void => {
    onClick();
    focusComposer();
  };
  return <Corner icon={X} label={t('remove', { name })} side="-top-2 -right-2" onClick={remove} />;
}

function ReadyItem({
  chatId,
  attachment,
  place,
}: ChatProps & { attachment: Attachment; place: number }): ReactNode {
  const { id, kind, name, pictures } = attachment;
  const [first] = kind === 'picture' ? picturesOf(attachment) : [];
  const putBack = (text: string): void => {
    removeAttachment(chatId, attachment);
    appendToDraft(chatId, '\n\n', text);
  };
  const shared = {
    title: `${name}\n${t('reorderHint')}`,
    draggable: true,
    onDragStart: (event: DragEvent) => event.dataTransfer.setData(DRAGGED, id),
    onDragOver: (event: DragEvent) => event.dataTransfer.types.includes(DRAGGED) && event.preventDefault(),
    onDrop: (event: DragEvent) => move(chatId, event.dataTransfer.getData(DRAGGED), place),
    onKeyDown(event: KeyboardEvent) {
      const step = STEPS[event.key];
      if (!event.altKey || !step) return;
      event.preventDefault();
      move(chatId, id, place + step);
    },
  };
  return (
    <li className="group/item relative">
      {first ? (
        <button
          type="button"
          aria-label={t('view', { name })}
          onClick={() => enlarge(chatId, attachment)}
          className={`${TILE} cursor-zoom-in`}
          {...shared}
        >
          <img src={first.url} alt="" decoding="async" draggable={false} className="size-full object-cover" />
          {pictures.length > 1 && (
            <span className="absolute inset-x-0 bottom-0 bg-raised text-xs">
              {t('parts', { count: pictures.length })}
            </span>
          )}
        </button>
      ) : (
        <Chip
          subject={{ ...attachment, pictures: pictures.length }}
          onClick={() => void openChip(attachment, () => attachmentsApi.text(attachment), putBack)}
          {...shared}
        />
      )}
      {attachment.markable && (
        <Corner
          icon={PencilLine}
          label={t('markUpName', { name })}
          side="-right-2 -bottom-1.5"
          onClick={() => markUp(chatId, attachment)}
        />
      )}
      <Remove name={name} onClick={() => removeAttachment(chatId, attachment)} />
    </li>
  );
}

function Glimpse({ file }: { file: Blob }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [drawn, setDrawn] = useState(false);
  useEffect(() => {
    void quickThumbnail(file).then((frame) => {
      if (frame && canvas.current) {
        Object.assign(canvas.current, { width: frame.displayWidth, height: frame.displayHeight });
        canvas.current.getContext('2d')?.drawImage(frame, 0, 0);
        setDrawn(true);
      }
      frame?.close();
    });
  }, [file]);
  return <canvas ref={canvas} hidden={!drawn} className="size-full object-cover" />;
}

/** Only the next few get a glimpse, or twenty photos would all be decoded at once. */
const GLIMPSES = 3;

function PendingItem({
  chatId,
  item: { key, name, file },
  place,
}: ChatProps & { item: Pending; place: number }): ReactNode {
  const progress = { role: 'progressbar', 'aria-label': t('preparing', { name }) };
  return (
    <li className="group/item relative">
      {file?.type.startsWith('image/') ? (
        <div {...progress} title={name} className={TILE}>
          {place < GLIMPSES && <Glimpse file={file} />}
          <span className="absolute inset-0 m-auto grid size-7 place-items-center rounded-full bg-raised text-muted">
            <Spinner size={15} />
          </span>
        </div>
      ) : (
        <div {...progress} className={CHIP}>
          <ChipFace mark={<Spinner size={17} />} name={name} caption={t('preparingShort')} />
        </div>
      )}
      <Remove name={name} onClick={() => removePending(chatId, key)} />
    </li>
  );
}

/** Kept from drawing again at each key, which changes the draft but not its attachments. */
export const Tray = memo(function Tray({
  chatId,
  attachments,
}: ChatProps & { attachments: Attachment[] }): ReactNode {
  const { pending } = useTray(chatId);
  return (
    <ul
      aria-label={t('attachments')}
      className="flex max-h-48 flex-wrap gap-3 overflow-y-auto px-3.5 pt-3.5 pb-2"
    >
      {withinBudget(attachments).map((attachment, place) => (
        <ReadyItem key={attachment.id} chatId={chatId} attachment={attachment} place={place} />
      ))}
      {pending.map((item, place) => (
        <PendingItem key={item.key} chatId={chatId} item={item} place={place} />
      ))}
    </ul>
  );
});
