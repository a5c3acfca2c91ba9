import { useCallback, useState, type ReactNode } from 'react';
import { t as common } from '../../../locales/common';
import type { Outcome } from '../../../rpc-bridge/protocol/abilities';
import type { FileFault } from '../../../rpc-bridge/protocol/accounts-service';
import { Button } from '../../ui/button';
import { Spinner } from '../../ui/spinner';
import { useLoaded } from '../../ui/use-loaded';
import { TroubleNotice, unexpected, type Trouble } from './trouble';

export interface Listing<Data> {
  data: Data | undefined;
  /** A spinner before the first answer, and later whatever went wrong. */
  status: ReactNode;
  refresh: () => void;
  /** Takes a call to main, and reads again after it. */
  change: (call: Promise<Outcome>) => void;
}

/** What a page shows from main. It is read again whenever `load` or `version` changes. */
export function useListing<Data extends object>(
  load: () => Promise<Data & { fault?: FileFault | null }>,
  version?: unknown,
): Listing<Data> {
  const [lastChange, setLastChange] = useState<Promise<Trouble | null>>();
  const readAgain = useCallback(async (): Promise<{ data?: Data; trouble: Trouble | null }> => {
    const refusal = await lastChange;
    return load().then(
      (data) => ({
        data,
        trouble: refusal ?? (data.fault ? { kind: 'unreadable-file', fault: data.fault } : null),
      }),
      (error: unknown) => ({ trouble: unexpected(error) }),
    );
  }, [load, lastChange]);
  const { value: read = { trouble: null } } = useLoaded(readAgain, { version });

  const refresh = useCallback(() => setLastChange(Promise.resolve(null)), []);
  const status = read.trouble ? (
    <TroubleNotice trouble={read.trouble}>
      <Button small onClick={refresh}>
        {common('tryAgain')}
      </Button>
    </TroubleNotice>
  ) : (
    !read.data && <Spinner />
  );
  return { data: read.data, status, refresh, change: (call) => setLastChange(call.catch(unexpected)) };
}
