import { useState, type ReactNode } from 'react';
import { t as common } from '../../../locales/common';
import { t } from '../../../locales/setup';
import type { SignInProvider } from '../../../rpc-bridge/protocol/sign-in-service';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { useLoaded } from '../../ui/use-loaded';
import { ChoiceList, Waiting } from './choice-list';
import { BackButton, type WayProps } from './connect-form';
import { SignInSteps } from './sign-in-steps';
import { signInApi } from './use-sign-in';

const loadProviders = () => signInApi.providers();

export function SignInForm({ onBack, onConnected }: WayProps): ReactNode {
  const { value: providers, failure, reload } = useLoaded(loadProviders);
  const [chosen, choose] = useState<SignInProvider>();
  if (chosen)
    return <SignInSteps provider={chosen} onCancel={() => choose(undefined)} onConnected={onConnected} />;
  return (
    <div className="flex flex-col gap-3.5">
      {providers ? (
        <ChoiceList
          label={t('whichAccount')}
          choices={providers.map((provider) => ({
            ...provider,
            note: provider.saved ? t('alreadySaved') : undefined,
          }))}
          onChoose={choose}
        />
      ) : failure === undefined ? (
        <Waiting>{t('loadingProviders')}</Waiting>
      ) : (
        <Notice tone="error" message={t('noProviders')} details={failure}>
          <Button small onClick={reload}>
            {common('tryAgain')}
          </Button>
        </Notice>
      )}
      <BackButton onClick={onBack} />
    </div>
  );
}
