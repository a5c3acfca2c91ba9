import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { currentLocale } from '../../../locales/catalogue';
import { t } from '../../../locales/dialogs';
import type { ChatProps } from '../../app/feature';
import { AnsiText } from '../../ui/ansi-text';
import { IconButton } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Popover } from '../../ui/popover';
import { useSurface } from './dialogs-store';

/** As much as a toast has room for. */
export function NoticeText({ text }: { text: string }): ReactNode {
  return (
    <span className="line-clamp-8 whitespace-pre-wrap">
      <AnsiText text={text} />
    </span>
  );
}

/** Where a chat's toasts can be read again, in full. */
export function PastNotices({ chatId }: ChatProps): ReactNode {
  const notices = useSurface(chatId, 'notices');
  if (!notices?.length) return null;
  return (
    <Popover
      label={t('notices')}
      area="bottom span-left"
      className="max-h-[70vh] w-md overflow-auto p-2"
      trigger={(props) => <IconButton icon={Bell} label={t('notices')} {...props} />}
    >
      {() => (
        <ul className="flex flex-col gap-2">
          {notices.toReversed().map(({ id, tone, text, time }) => (
            <li key={id} className="whitespace-pre-wrap">
              <Notice tone={tone} message={<AnsiText text={text} />}>
                <time className="py-1.5 text-xs text-muted">
                  {new Date(time).toLocaleTimeString(currentLocale(), { timeStyle: 'short' })}
                </time>
              </Notice>
            </li>
          ))}
        </ul>
      )}
    </Popover>
  );
}
