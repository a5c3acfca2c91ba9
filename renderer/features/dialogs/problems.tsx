import type { ReactNode } from 'react';
import { t as common } from '../../../locales/common';
import { t } from '../../../locales/dialogs';
import type { ExtensionProblem, ExtensionRef } from '../../../rpc-bridge/protocol/extensions';
import { chatState } from '../../app/chat-store';
import type { ChatProps } from '../../app/feature';
import { Button } from '../../ui/button';
import { DismissButton, Notice } from '../../ui/notice';
import { showToast } from '../../ui/toast';
import { describeFault } from '../models/file-fault-notice';
import { dialogsApi, useSurface } from './dialogs-store';

function sentenceFor({ kind, extension }: ExtensionProblem): string {
  if (!extension) return t(kind, { asker: t('someExtension') });
  const { name } = extension;
  return kind === 'diagnostic'
    ? t('diagnosticIn', { name })
    : t(kind, { asker: t('namedExtension', { name }) });
}

async function switchExtension(cwd: string, extension: ExtensionRef, on: boolean): Promise<void> {
  const refusal = await dialogsApi.switchExtension({ cwd, path: extension.path, on });
  if (refusal) {
    const message = refusal.kind === 'unreadable-file' ? describeFault(refusal.fault) : common('didNotWork');
    showToast({ tone: 'error', message });
  } else if (!on) {
    const action = { label: t('undo'), run: () => void switchExtension(cwd, extension, true) };
    showToast({ message: t('switchedOff', { name: extension.name }), action });
  }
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
          {extension && !extension.path.startsWith('builtin:') && (
            <Button small onClick={() => void switchExtension(chatState(chatId).cwd, extension, false)}>
              {t('switchOff')}
            </Button>
          )}
          <DismissButton onClick={() => void dialogsApi.dismissProblem({ chatId, key })} />
        </Notice>
      </div>
    );
  });
}
