import { useState, type ReactNode } from 'react';
import { t } from '../../../locales/setup';
import type { SignInProvider } from '../../../rpc-bridge/protocol/sign-in-service';
import { useLoaded } from '../../ui/use-loaded';
import { WhenLoaded } from '../../ui/when-loaded';
import { ChoiceList } from './choice-list';
import { BackButton, type WayProps } from './connect-form';
import { SignInSteps } from './sign-in-steps';
import { signInApi } from './use-sign-in';

const loadProviders = () => signInApi.providers();

/** For the providers whose names alone do not say which to choose. */
const HINTS: Partial<Record<string, 'forChatGpt' | 'forCodex'>> = {
  openai: 'forChatGpt',
  'openai-codex': 'forCodex',
};

function noteOn({ id, saved }: SignInProvider): string | undefined {
  const key = saved ? 'alreadySaved' : HINTS[id];
  return key && t(key);
}

export function SignInForm({ onBack, onConnected }: WayProps): ReactNode {
  const loaded = useLoaded(loadProviders);
  const [chosen, choose] = useState<SignInProvider>();
  if (chosen)
    return <SignInSteps provider={chosen} onCancel={() => choose(undefined)} onConnected={onConnected} />;
  return (
    <div className="flex flex-col gap-3.5">
      <WhenLoaded loaded={loaded}>
        {(providers) => (
          <ChoiceList
            label={t('whichAccount')}
            choices={providers.map((provider) => ({ ...provider, note: noteOn(provider) }))}
            onChoose={choose}
          />
        )}
      </WhenLoaded>
      <BackButton onClick={onBack} />
    </div>
  );
}
