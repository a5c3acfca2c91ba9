import { useState, type ReactNode } from 'react';
import { t } from '../../../locales/setup';
import type { KeyProvider, ListedModel } from '../../../rpc-bridge/protocol/accounts-service';
import { shownChat } from '../../app/chat-store';
import { Field } from '../../ui/field';
import { useLoaded } from '../../ui/use-loaded';
import { LoadFailure } from '../../ui/when-loaded';
import { chatModel, setupApi } from '../models/models-store';
import { CloudFields, cloudFrom } from './cloud-fields';
import { ConnectForm, type WayProps } from './connect-form';

const loadProviders = () => setupApi.keyProviders();

function keyProviderOf({ provider, providerName }: ListedModel): KeyProvider {
  return { id: provider, name: providerName, saved: false, questions: [] };
}

function modelInUse(): ListedModel | undefined {
  const chat = shownChat();
  return chat && chatModel(chat.id);
}

export function KeyForm(props: WayProps): ReactNode {
  const loaded = useLoaded(loadProviders);
  const [inUse] = useState(modelInUse);
  const [wanted, setWanted] = useState(inUse?.provider ?? '');
  // A key may be pasted and sent before the list has come.
  const providers = loaded.value ?? (inUse ? [keyProviderOf(inUse)] : []);
  const provider = providers.find(({ id }) => id === wanted);
  const questions = provider?.questions ?? [];

  return (
    <ConnectForm
      {...props}
      connect={(field) =>
        setupApi.connectKey({
          provider: wanted,
          key: field('key'),
          answers: questions.map(field),
          cloud: cloudFrom(wanted, field),
          // Where a model is picked here, the chat turns to it.
          inUse: provider?.models ? undefined : inUse,
        })
      }
    >
      <LoadFailure loaded={loaded} />
      <label className="flex flex-col gap-1">
        <span className="font-medium">{t('provider')}</span>
        <select
          required
          autoFocus
          data-autofocus={inUse ? undefined : true}
          aria-label={t('provider')}
          value={provider?.id ?? ''}
          onChange={({ target }) => setWanted(target.value)}
          className="field h-8.5"
        >
          <option value="" disabled>
            {t('chooseProvider')}
          </option>
          {providers.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <Field
        required={wanted !== 'amazon-bedrock'}
        first
        name="key"
        type="password"
        label={t('key')}
        hint={provider?.saved ? t('replaces', { provider: provider.name }) : t('keyHint')}
      />
      {provider?.models && <CloudFields key={provider.id} {...provider} />}
      {questions.map((question) => (
        <Field key={question} required name={question} label={question} />
      ))}
    </ConnectForm>
  );
}
