import type { ReactNode } from 'react';
import { t } from '../../../locales/failures';
import { runAction } from '../../app/features';
import { Button } from '../../ui/button';
import type { FailureKind } from '../../../rpc-bridge/protocol/failure';

const CHOOSE_MODEL = { action: 'choose-model', label: 'chooseModel' } as const;

const REMEDIES: Partial<Record<FailureKind, { action: string; label: Parameters<typeof t>[0] }>> = {
  noModel: { action: 'connect-model', label: 'connectModel' },
  wrongKey: { action: 'connect-model', label: 'enterKey' },
  quota: CHOOSE_MODEL,
  unknownModel: CHOOSE_MODEL,
  other: CHOOSE_MODEL,
  tooLong: { action: 'compact', label: 'compact' },
};

/** The step that may put a failure right, where trying again alone will not. */
export function Remedy({ kind }: { kind: FailureKind }): ReactNode {
  const remedy = REMEDIES[kind];
  return (
    remedy && (
      <Button small onClick={() => runAction(remedy.action)}>
        {t(remedy.label)}
      </Button>
    )
  );
}
