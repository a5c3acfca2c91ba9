import type { ReactNode } from 'react';
import { t as common } from '../../../locales/common';
import { t } from '../../../locales/dialogs';
import type { ExtensionProblem, ExtensionRef } from '../../../rpc-bridge/protocol/extensions';
import type { ChatProps } from '../../app/feature';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { showToast } from '../../ui/toast';
import { dialogsApi, useSurface } from './dialogs-store';

function sentenceFor({ kind, extension }: ExtensionProblem): string {
  if (!extension) return t(kind, { asker: t('someExtension') });
  const { name } = extension;
  return kind === 'diagnostic'
    ? t('diagnosticIn', { name })
    : t(kind, { asker: t('namedExtension', { name }) });
}

async function switchOff({ path, name }: ExtensionRef): Promise<void> {
  await dialogsApi.switchExtension({ path, on: false });
  const undo = (): void => void dialogsApi.switchExtension({ path, on: true });
  showToast({ message: t('switchedOff', { name }), action: { label: t('undo'), run: undo } });
}

export function Problems({ chatId }: ChatProps): ReactNode {
  return useSurface(chatId, 'problems')?.map((problem) => {
    const { key, kind, extension, details } = problem;
    return (
      <div key={key} role="alert">
        <Notice
          tone={kind === 'terminal-only' ? 'info' : 'warning'}
          message={sentenceFor(problem)}
          details={details}
        >
          {extension && (
            <Button small onClick={() => void switchOff(extension)}>
              {t('switchOff')}
            </Button>
          )}
          <Button small look="quiet" onClick={() => void dialogsApi.dismissProblem({ chatId, key })}>
            {common('dismiss')}
          </Button>
        </Notice>
      </div>
    );
  });
}
