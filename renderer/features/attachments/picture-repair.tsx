import type { ReactNode } from 'react';
import { t } from '../../../locales/attachments';
import type { OutlineEntry } from '../../../preload/contract/transcript';
import { chatsApi } from '../../app/chat-store';
import type { ChatProps } from '../../app/feature';
import { Button } from '../../ui/button';
import { showToast } from '../../ui/toast';
import { attachmentsApi } from './api';
import { pictureLimitIn, type PictureFailure } from './picture-failure';

const CAUSES = { badPicture: 'picture', tooManyPictures: 'count', picturesTooLarge: 'size' } as const;

/** Those that came after the last answer, which the provider has therefore never accepted. */
function untriedPictures(path: OutlineEntry[]): number {
  const lastAnswer = path.findLastIndex(
    ({ kind, ending }) => kind === 'assistant' && ending !== 'error' && ending !== 'aborted',
  );
  return path.slice(lastAnswer + 1).reduce((sum, { pictures = 0 }) => sum + pictures, 0);
}

interface Props extends ChatProps {
  kind: PictureFailure;
  error: string;
  path: OutlineEntry[];
}

export function PictureRepair({ chatId, kind, error, path }: Props): ReactNode {
  async function repair(): Promise<void> {
    const most = kind === 'tooManyPictures' ? pictureLimitIn(error) : undefined;
    const count = await attachmentsApi.leaveOutPictures({ chatId, cause: CAUSES[kind], most });
    if (count > 0) showToast({ message: t('leftOut', { count }) });
    await chatsApi.resume({ chatId });
  }
  const all = path.reduce((sum, { pictures = 0 }) => sum + pictures, 0);
  return (
    <Button small look="primary" onClick={() => void repair()}>
      {kind === 'badPicture' || all === 1
        ? t('withoutPicture', { count: Math.max(1, untriedPictures(path)) })
        : t('withoutOlder')}
    </Button>
  );
}
