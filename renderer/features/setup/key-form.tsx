import { useEffect, useState, type ReactNode } from 'react';
import { t as common } from '../../../locales/common';
import { t } from '../../../locales/setup';
import type { KeyProvider, ListedModel } from '../../../rpc-bridge/protocol/accounts-service';
import { messageOf } from '../../../rpc-bridge/protocol/peer';
import { shownChat } from '../../app/chat-store';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { chatModel, setupApi } from '../models/models-store';
import { ConnectForm, TextField, type WayProps } from './connect-form';

function modelInUse(): ListedModel | undefined {
  const chat = shownChat();
  return chat && chatModel(chat.id);
}

export function KeyForm(props: WayProps): ReactNode {
  const [providers, setProviders] = useState<KeyProvider[]>();
  const [failure, setFailure] = useState<string>();
  const [inUse] = useState(modelInUse);
  const [wanted, setWanted] = useState(inUse?.provider ?? '');
  useEffect(() => {
    if (failure !== undefined) return;
    setupApi.keyProviders().then(setProviders, (error: unknown) => setFailure(messageOf(error)));
  }, [failure]);
  const provider = providers?.find(({ id }) => id === wanted);
  const questions = provider?.questions ?? [];

  return (
    <ConnectForm
      {...props}
      connect={(field) =>
        setupApi.connectKey({ provider: wanted, key: field('key'), answers: questions.map(field), inUse })
      }
    >
      {failure !== undefined && (
        <Notice tone="error" message={t('noProviders')} details={failure}>
          <Button small onClick={() => setFailure(undefined)}>
            {common('tryAgain')}
          </Button>
        </Notice>
      )}
      <label className="flex flex-col gap-1">
        <span className="font-medium">{t('provider')}</span>
        <select
          required
          autoFocus
          data-autofocus={inUse ? undefined : true}
          aria-label={t('provider')}
          value={provider?.id ?? ''}
          onChange={({ target }) => setWanted(target.value)}
          className="field h-8.5 px-2"
        >
          <option value="" disabled>
            {t('chooseProvider')}
          </option>
          {providers?.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <TextField
        required
        data-autofocus
        name="key"
        type="password"
        label={t('key')}
        hint={provider?.saved ? t('replaces', { provider: provider.name }) : t('keyHint')}
      />
      {questions.map((question) => (
        <TextField key={question} required name={question} label={question} />
      ))}
    </ConnectForm>
  );
}
