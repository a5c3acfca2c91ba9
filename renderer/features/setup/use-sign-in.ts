import { useEffect, useEffectEvent, useState } from 'react';
import type { signInService, SignInStep } from '../../../rpc-bridge/protocol/sign-in-service';
import { mainProcess } from '../../app/connection';
import { shellApi } from '../../app/shell';
import { conclude, unexpected, type Trouble } from './outcome';

export const signInApi = mainProcess.use<typeof signInService>('sign-in');

/** Runs one sign-in for as long as the view is mounted. */
export function useSignIn(
  provider: string,
  askWay: boolean,
  onConnected: (() => void) | undefined,
): { step: SignInStep; trouble: Trouble | null } {
  const [step, setStep] = useState<SignInStep>({ notes: [] });
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const connected = useEffectEvent(() => onConnected?.());

  useEffect(() => {
    const stopListening = signInApi.on('step', setStep);
    signInApi.signIn({ provider, askWay }).then(
      (result) => result && setTrouble(conclude(result, connected)),
      (error: unknown) => setTrouble(unexpected(error)),
    );
    return () => {
      stopListening();
      void signInApi.cancel();
    };
  }, [provider, askWay]);

  // A code must be read first, so its page opens on a click.
  const url = step.page?.code ? undefined : step.page?.url;
  useEffect(() => {
    if (url) void shellApi.openLink({ url });
  }, [url]);
  return { step, trouble };
}
