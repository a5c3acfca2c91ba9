import type { ReactNode } from 'react';
import { t } from '../../../locales/attachments';
import { Spinner } from '../../ui/spinner';

export function Loading(): ReactNode {
  return (
    <p role="status" className="m-auto flex items-center gap-2 p-6 text-muted">
      <Spinner />
      {t('loading')}
    </p>
  );
}
