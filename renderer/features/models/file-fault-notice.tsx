import type { ReactNode } from 'react';
import { t as common } from '../../../locales/common';
import { t } from '../../../locales/models';
import type { FileFault } from '../../../rpc-bridge/protocol/accounts-service';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { refreshModels } from './models-store';

export function describeFault({ file, line }: FileFault): string {
  return line === null ? t('fileFault', { file }) : t('fileFaultAt', { file, line });
}

export function FileFaultNotice({
  fault,
  onRetry = refreshModels,
}: {
  fault: FileFault;
  onRetry?: () => void;
}): ReactNode {
  return (
    <Notice tone="warning" message={describeFault(fault)}>
      <Button small onClick={onRetry}>
        {common('tryAgain')}
      </Button>
    </Notice>
  );
}
