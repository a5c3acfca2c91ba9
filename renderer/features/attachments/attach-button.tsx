import { Paperclip, Plus, ScanLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../locales/attachments';
import type { ChatProps } from '../../app/feature';
import { IconButton } from '../../ui/button';
import { opensMenu } from '../../ui/menu';
import { attachmentsApi } from './api';
import { showOverlay } from './overlay-store';
import { arrivalAt } from './tray/arrivals';
import { attach } from './tray/tray-store';

export async function chooseFiles(chatId: string): Promise<void> {
  attach(chatId, (await attachmentsApi.choose()).map(arrivalAt));
}

export function takeScreenshot(chatId: string): void {
  showOverlay({ kind: 'capture', chatId });
}

export function AttachButton({ chatId }: ChatProps): ReactNode {
  const items = [
    { label: t('attachFiles'), icon: Paperclip, run: () => void chooseFiles(chatId) },
    { label: t('takeScreenshot'), icon: ScanLine, run: () => takeScreenshot(chatId) },
  ];
  return (
    <IconButton
      icon={Plus}
      label={t('attach')}

      {...opensMenu(t('attach'), items)}
    />
  );
}
