import type { MouseEvent, ReactNode } from 'react';
import { t } from '../../../locales/markdown';
import { shellApi } from '../../app/shell';
import { showToast } from '../../ui/toast';
import { FileLink } from '../attachments/file-link';
import { classify } from './address';

export function Link({ address, children }: { address: string; children: ReactNode }): ReactNode {
  const target = classify(address);
  if (!('url' in target)) {
    return target.kind === 'local' ? <FileLink path={address}>{children}</FileLink> : children;
  }
  const { href } = target.url;
  const open = (event: MouseEvent): void => {
    // The right button belongs to the context menu.
    if (event.button > 1) return;
    event.preventDefault();
    void openLink(href);
  };
  return (
    <a href={href} title={href} draggable={false} onClick={open} onAuxClick={open}>
      {children}
    </a>
  );
}

async function openLink(url: string): Promise<void> {
  const outcome = await shellApi.openLink({ url });
  if (outcome === 'refused') showToast({ message: t('linkRefused') });
}
