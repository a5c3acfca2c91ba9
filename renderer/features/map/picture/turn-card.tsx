import {
  Bookmark,
  CircleAlert,
  FilePen,
  GitFork,
  Image,
  ListChecks,
  MessagesSquare,
  ScrollText,
  Shrink,
  SquareTerminal,
  type LucideIcon,
} from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { t } from '../../../../locales/map';
import { useChat } from '../../../app/chat-store';
import type { ChatProps } from '../../../app/feature';
import { useBodies } from '../../../app/outline-store';
import { Spinner } from '../../../ui/spinner';
import { pictureUrlsIn } from '../../attachments/picture-urls';
import { useModelName } from '../../models/models-store';
import { formatCost } from '../../usage/usage';
import { hasError } from '../tree/matches';
import type { Turn } from '../tree/turns';
import { excerptOf, titleOf } from '../wording';

const KIND_ICONS: Partial<Record<Turn['kind'], LucideIcon>> = {
  command: SquareTerminal,
  compaction: Shrink,
  'branch-summary': ScrollText,
  chat: MessagesSquare,
};
const LIVE_LENGTH = 160;

/** The one mark that a title has room for. */
export function KindIcon({ turn }: { turn: Turn }): ReactNode {
  if (turn.failed) return <CircleAlert size={13} aria-hidden className="text-danger" />;
  const Icon = KIND_ICONS[turn.kind];
  return Icon && <Icon size={13} aria-hidden className="text-muted" />;
}

function Thumbnails({ chatId, turn, most }: ChatProps & { turn: Turn; most: number }): ReactNode {
  const ids = turn.entries
    .filter(({ pictures }) => pictures)
    .slice(0, most)
    .map(({ id }) => id);
  const bodies = useBodies(
    useChat(chatId, ({ file }) => file),
    ids,
  );
  return bodies
    .flatMap(pictureUrlsIn)
    .slice(0, most)
    .map((url) => (
      <img
        key={url}
        src={url}
        alt=""
        decoding="async"
        draggable={false}
        className="size-10 shrink-0 rounded-md border object-cover"
      />
    ));
}

function Mark({
  icon: Icon,
  title,
  className = '',
  children,
}: {
  icon: LucideIcon;
  title: string;
  className?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <span title={title} className={`flex shrink-0 items-center gap-0.5 ${className}`}>
      <Icon size={13} aria-hidden />
      {children}
    </span>
  );
}

function Marks({ turn }: { turn: Turn }): ReactNode {
  const { relative, files, steps, pictures, model, cost } = turn;
  const modelName = useModelName();
  const name = model && modelName(model);
  if (relative)
    return (
      <Mark icon={GitFork} title="" className="gap-1">
        {t(relative.relation)}
      </Mark>
    );
  return (
    <>
      {hasError(turn) && (
        <Mark
          icon={CircleAlert}
          title={t(turn.failed ? 'answerFailed' : 'stepFailed')}
          className="text-danger"
        />
      )}
      {files.length > 0 && (
        <Mark
          icon={FilePen}
          title={t('filesChanged', { count: files.length })}
          className="font-medium text-accent"
        >
          {files.length}
        </Mark>
      )}
      {steps > 0 && (
        <Mark icon={ListChecks} title={t('steps', { count: steps })}>
          {steps}
        </Mark>
      )}
      {pictures > 1 && (
        <Mark icon={Image} title={t('pictures', { count: pictures })}>
          {pictures}
        </Mark>
      )}
      <span className="min-w-0 flex-1 truncate" title={name}>
        {name}
      </span>
      {cost > 0 && formatCost(cost)}
    </>
  );
}

interface CardProps extends ChatProps {
  turn: Turn;
  /** About how much text it has room for. */
  letters: number;
  lines: number;
  current: boolean;
}

export const TurnCard = memo(function TurnCard({ chatId, turn, letters, lines, current }: CardProps) {
  const working = useChat(chatId, ({ running }) => current && running);
  const live = useChat(chatId, ({ streaming }) =>
    current ? streaming?.parts.find((part) => part.type === 'text')?.text.slice(0, LIVE_LENGTH) : undefined,
  );
  const title = titleOf(turn);
  const thumbnails = Math.min(turn.pictures, letters > 33 ? 2 : 1);
  // A Chinese character is as wide as two letters.
  const titleLength = title.length + (title.match(/[\u2e80-\uffff]/g)?.length ?? 0) + thumbnails * 7;
  const titleLines = titleLength > letters - 4 ? 2 : 1;
  return (
    <div className="flex h-full flex-col justify-between px-2.5 pt-2 pb-2 text-xs">
      {(turn.label ?? turn.attempt > 1) && (
        <span className="absolute -top-2.5 left-2 flex h-4.5 max-w-[calc(100%-1rem)] items-center gap-1 rounded-full border bg-raised px-1.5 font-medium text-muted has-[svg]:border-warning/50 has-[svg]:bg-warning-soft has-[svg]:text-warning">
          {turn.label && <Bookmark size={13} aria-hidden className="fill-current" />}
          <span className="truncate">{turn.label?.text ?? t('attempt', { number: turn.attempt })}</span>
        </span>
      )}
      <div className="flex gap-1.5">
        <div dir="auto" className="flex min-w-0 flex-1 flex-col gap-0.5 pt-0.5">
          <p className="flex gap-1 text-sm/4 font-medium [&>svg]:mt-px">
            {!turn.failed && <KindIcon turn={turn} />}
            <span className="line-clamp-1 wrap-anywhere" style={{ WebkitLineClamp: titleLines }}>
              {title}
            </span>
          </p>
          <p
            className="line-clamp-1 wrap-anywhere text-muted"
            style={{ WebkitLineClamp: lines - titleLines }}
          >
            {excerptOf(live ? { ...turn, answer: live } : turn)}
          </p>
        </div>
        {turn.pictures > 0 && <Thumbnails chatId={chatId} turn={turn} most={thumbnails} />}
      </div>
      <div className="flex h-4 items-center gap-2 overflow-hidden whitespace-nowrap text-muted">
        {working && <Spinner size={13} />}
        <Marks turn={turn} />
      </div>
    </div>
  );
});
