import { useState, type ReactNode } from 'react';
import { t } from '../../../locales/attachments';
import type { OutlineEntry } from '../../../preload/contract/transcript';
import { chatsApi } from '../../app/chat-store';
import type { ChatProps } from '../../app/feature';
import { Button } from '../../ui/button';
import { showToast } from '../../ui/toast';
import { attachmentsApi } from './api';
import { pictureLimitIn, type PictureFailure } from './picture-failure';

const CAUSES = { badPicture: 'picture', tooManyPictures: 'count', picturesTooLarge: 'size' } as const;

interface Props extends ChatProps {
  kind: PictureFailure;
  error: string;
  path: OutlineEntry[];
}

export function PictureRepair({ chatId, kind, error, path }: Props): ReactNode {
  const [isRepairing, setRepairing] = useState(false);
  async function repair(): Promise<void> {
    const most = kind === 'tooManyPictures' ? pictureLimitIn(error) : undefined;
    const count = await attachmentsApi.leaveOutPictures({ chatId, cause: CAUSES[kind], most });
    if (count > 0) showToast({ message: t('leftOut', { count }) });
    await chatsApi.resume({ chatId });
  }
  const all = path.reduce((sum, { pictures = 0 }) => sum + pictures, 0);
  return (
    <Button
      small
      look="primary"
      disabled={isRepairing}
      onClick={() => {
        setRepairing(true);
        void repair().finally(() => setRepairing(false));
      }}
    >
      {t(
        isRepairing
          ? 'findingPicture'
          : kind === 'badPicture' || all === 1
            ? 'withoutPicture'
            : 'withoutOlder',
      )}
    </Button>
  );
}
