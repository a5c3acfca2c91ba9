import { ExternalLink } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t as common } from '../../../locales/common';
import { t } from '../../../locales/setup';
import type { SignInQuestion, SignInStep } from '../../../rpc-bridge/protocol/sign-in-service';
import { shellApi } from '../../app/shell';
import { Button } from '../../ui/button';
import { CopyButton } from '../../ui/copy-button';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { ChoiceList, Waiting } from './choice-list';
import { signInApi, useSignIn } from './use-sign-in';

interface SignInProps {
  provider: { id: string; name: string };
  onCancel: () => void;
  onConnected?: () => void;
}

/** What Pi's terminal or its docs warn of, by provider. */
const CAUTIONS: Partial<Record<string, 'billedByUse'>> = {
  anthropic: 'billedByUse',
};

export function SignInSteps(props: SignInProps): ReactNode {
  const [{ count, askWay }, setAttempt] = useState({ count: 0, askWay: false });
  const restart = (ask = askWay): void => setAttempt({ count: count + 1, askWay: ask });
  return <Attempt key={count} {...props} askWay={askWay} restart={restart} />;
}

interface AttemptProps extends SignInProps {
  askWay: boolean;
  restart: (askWay?: boolean) => void;
}

function Attempt({ provider, askWay, restart, onCancel, onConnected }: AttemptProps): ReactNode {
  const { step, trouble } = useSignIn(provider.id, askWay, onConnected);
  const caution = CAUTIONS[provider.id];
  return (
    <div className="flex flex-col gap-3.5">
      <h3 className="text-base font-semibold">{t('signingIn', { provider: provider.name })}</h3>
      {caution && <Notice tone="warning" message={t(caution)} />}
      <div role="alert" className="empty:hidden">
        {trouble && (
          <Notice tone="error" {...trouble}>
            <Button small autoFocus onClick={() => restart()}>
              {common('tryAgain')}
            </Button>
          </Notice>
        )}
      </div>
      {!trouble && <Step {...step} />}
      <div className="flex justify-end gap-2">
        {step.hasOtherWays && (
          <Button look="quiet" onClick={() => restart(true)}>
            {t('otherWay')}
          </Button>
        )}
        <Button autoFocus onClick={onCancel}>
          {common('cancel')}
        </Button>
      </div>
    </div>
  );
}

function Step({ page, notes, question }: SignInStep): ReactNode {
  return (
    <>
      {notes.map(({ message, links }) => (
        <Notice key={message} tone="info" message={message}>
          {links.map(({ url, label }) => (
            <Button key={url} small icon={ExternalLink} onClick={() => void shellApi.openLink({ url })}>
              {label ?? t('readMore')}
            </Button>
          ))}
        </Notice>
      ))}
      {page && <Page {...page} />}
      {question && <Question key={question.id} {...question} />}
      {!page && !question && <Waiting>{t('contacting')}</Waiting>}
    </>
  );
}

function Page({ url, code }: NonNullable<SignInStep['page']>): ReactNode {
  async function open(): Promise<void> {
    if (code) await navigator.clipboard.writeText(code).catch(() => {});
    await shellApi.openLink({ url });
  }
  return (
    <div className="flex flex-col items-center gap-3 rounded-xl bg-sunken p-5 text-center">
      {code && <p>{t('enterCode', { site: URL.parse(url)?.host ?? url })}</p>}
      {code && <p className="font-mono text-xl font-semibold tracking-widest select-all">{code}</p>}
      <Waiting>{t('inBrowser')}</Waiting>
      <div className="flex items-center gap-1">
        <Button look={code ? 'primary' : 'secondary'} icon={ExternalLink} onClick={() => void open()}>
          {t(code ? 'copyAndOpen' : 'openAgain')}
        </Button>
        <CopyButton text={url} label={t('copyLink')} />
      </div>
    </div>
  );
}

function Question({ id, type, message, placeholder, options }: SignInQuestion): ReactNode {
  const answer = (text: string): void => void signInApi.answer({ id, text });
  if (options) {
    const choices = options.map((option) => ({
      id: option.id,
      name: option.label,
      note: option.description,
    }));
    return <ChoiceList label={message} choices={choices} onChoose={(choice) => answer(choice.id)} />;
  }
  const isCode = type === 'manual_code';
  return (
    <Form className="flex items-end gap-2 *:first:flex-1" onSubmit={(field) => answer(field('answer'))}>
      <Field
        name="answer"
        autoFocus={!isCode}
        required={type !== 'text'}
        type={type === 'secret' ? 'password' : 'text'}
        label={isCode ? t('pasteCode') : message}
        placeholder={isCode ? undefined : placeholder}
      />
      <Button type="submit" className="h-8.5">
        {t('continue')}
      </Button>
    </Form>
  );
}
