import { t as common } from '../../../locales/common';
import { t } from '../../../locales/setup';
import { findModel } from '../../../preload/contract/model-rules';
import type { Connection } from '../../../rpc-bridge/protocol/accounts-service';
import { messageOf } from '../../../rpc-bridge/protocol/peer';
import { focusComposer } from '../../app/draft-store';
import { showToast } from '../../ui/toast';
import { describeFault } from '../models/file-fault-notice';
import { useModels } from '../models/models-store';

export interface Trouble {
  message: string;
  details?: string;
}

export function unexpected(error: unknown): Trouble {
  return { message: common('didNotWork'), details: messageOf(error) };
}

/** Leads on to the chat after a success, and otherwise says what went wrong. */
export function conclude(result: Connection, onConnected?: () => void): Trouble | null {
  if (result.outcome === 'unreadable-file') return { message: describeFault(result.fault) };
  if (result.outcome !== 'connected') return { message: t(result.outcome), details: result.details };
  const model = findModel(useModels.getState().catalogue, result.model);
  showToast({
    message: t('connected', { provider: model?.providerName ?? result.model.provider }),
    durationMs: 3000,
  });
  onConnected?.();
  // A closing dialog first hands the focus back to its opener.
  requestAnimationFrame(focusComposer);
  return null;
}
