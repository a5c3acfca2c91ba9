import type { ReactNode } from 'react';
import { t } from '../../../locales/abilities';
import { t as common } from '../../../locales/common';
import type { DraftFault } from '../../../preload/contract/abilities';
import type { Refusal } from '../../../rpc-bridge/protocol/abilities';
import { messageOf } from '../../../rpc-bridge/protocol/peer';
import { Notice } from '../../ui/notice';
import { describeFault } from '../models/file-fault-notice';

export type Trouble = Refusal | DraftFault | { kind: 'unexpected'; details: string };

export function unexpected(error: unknown): Trouble {
  return { kind: 'unexpected', details: messageOf(error) };
}

function wordsFor(trouble: Trouble): { message: string; details?: string } {
  if (trouble.kind === 'unreadable-file') return { message: describeFault(trouble.fault) };
  const { kind, details = '' } = trouble;
  if (kind === 'unexpected') return { message: common('didNotWork'), details };
  const message = t(kind, { details });
  return { message, details: message.includes(details) ? undefined : details };
}

export function TroubleNotice({
  trouble,
  children,
}: {
  trouble: Trouble | null;
  children?: ReactNode;
}): ReactNode {
  return (
    trouble && (
      <div role="alert">
        <Notice tone="error" {...wordsFor(trouble)}>
          {children}
        </Notice>
      </div>
    )
  );
}
