import {
  ClipboardList,
  File,
  FileSpreadsheet,
  FileText,
  Folder,
  Image,
  Presentation,
  Sparkles,
  type LucideIcon,
} from 'lucide-react';
import { createElement, type ComponentProps, type ReactNode } from 'react';
import { t } from '../../../locales/attachments';
import type { Block } from '../../../preload/contract/message-blocks';

const LOOKS = {
  picture: { icon: Image, label: 'picture' },
  document: { icon: FileText, label: 'chipDocument' },
  paste: { icon: ClipboardList, label: 'chipPaste' },
  file: { icon: File, label: 'chipFile' },
  folder: { icon: Folder, label: 'chipFolder' },
  skill: { icon: Sparkles, label: 'chipSkill' },
} as const;

type Subject = Pick<Block, 'kind' | 'name' | 'long' | 'pictures'>;

function iconOf({ kind, name }: Subject): LucideIcon {
  if (kind === 'document' && /\.(xls.?|ods|[ct]sv)$/i.test(name)) return FileSpreadsheet;
  return kind === 'document' && /\.(pptx|odp)$/i.test(name) ? Presentation : LOOKS[kind].icon;
}

function captionOf({ kind, long, pictures }: Subject): string {
  if (long) return t('chipLong');
  return kind === 'document' && pictures > 0 ? t('chipScans', { count: pictures }) : t(LOOKS[kind].label);
}

export const CHIP =
  'flex h-16 max-w-60 items-center gap-2.5 rounded-xl border bg-raised pr-4 pl-2.5 text-left';

export function ChipFace({
  mark,
  name,
  caption,
}: {
  mark: ReactNode;
  name: string;
  caption: string;
}): ReactNode {
  return (
    <>
      <span className="grid size-10 shrink-0 place-items-center rounded-lg bg-accent-soft text-accent">
        {mark}
      </span>
      <span className="min-w-0">
        <span dir="auto" className="block truncate font-medium">
          {name}
        </span>
        <span className="block truncate text-xs text-muted">{caption}</span>
      </span>
    </>
  );
}

export function Chip({ subject, ...rest }: { subject: Subject } & ComponentProps<'button'>): ReactNode {
  const mark = createElement(iconOf(subject), { size: 19, 'aria-hidden': true });
  return (
    <button type="button" title={subject.name} className={`${CHIP} hover:bg-sunken`} {...rest}>
      <ChipFace mark={mark} name={subject.name} caption={captionOf(subject)} />
    </button>
  );
}
