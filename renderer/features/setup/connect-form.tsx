import { ArrowLeft } from 'lucide-react';
import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { t as common } from '../../../locales/common';
import { t } from '../../../locales/setup';
import { findModel } from '../../../preload/contract/model-rules';
import type { Connection } from '../../../rpc-bridge/protocol/accounts-service';
import { messageOf } from '../../../rpc-bridge/protocol/peer';
import { focusComposer } from '../../app/draft-store';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Spinner } from '../../ui/spinner';
import { showToast } from '../../ui/toast';
import { describeFault } from '../models/file-fault-notice';
import { useModels } from '../models/models-store';

export interface WayProps {
  onBack: () => void;
  onConnected?: () => void;
}

interface ConnectFormProps extends WayProps {
  /** Reads the fields by name. They are uncontrolled, so a key is in no state and no attribute. */
  connect: (field: (name: string) => string) => Promise<Connection>;
  children: ReactNode;
}

interface Trouble {
  message: string;
  details?: string;
}

export function ConnectForm({ connect, onBack, onConnected, children }: ConnectFormProps): ReactNode {
  const [status, setStatus] = useState<'trying' | Trouble | null>(null);
  const trying = status === 'trying';

  async function attempt(fields: FormData): Promise<Trouble | null> {
    const result = await connect((name) => fields.get(name) as string);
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

  return (
    <form
      className="flex flex-col gap-3.5"
      onSubmit={(event) => {
        event.preventDefault();
        if (trying) return;
        setStatus('trying');
        attempt(new FormData(event.currentTarget)).then(setStatus, (error: unknown) =>
          setStatus({ message: common('didNotWork'), details: messageOf(error) }),
        );
      }}
    >
      {children}
      <div role="alert" className="empty:hidden">
        {status && !trying && <Notice tone="error" {...status} />}
      </div>
      <div className="flex items-center gap-3">
        <Button look="quiet" icon={ArrowLeft} className="mr-auto -ml-2" onClick={onBack}>
          {t('back')}
        </Button>
        <span role="status" className="flex items-center gap-1.5 text-muted">
          {trying && <Spinner />}
          {trying && t('trying')}
        </span>
        <Button
          type="submit"
          look="primary"
          aria-label={t('connect')}
          aria-disabled={trying}
          className="aria-disabled:opacity-45!"
        >
          {t('connect')}
        </Button>
      </div>
    </form>
  );
}

interface TextFieldProps extends ComponentProps<'input'> {
  label: string;
  hint?: string;
}

export function TextField({ label, hint, ...input }: TextFieldProps): ReactNode {
  const id = useId();
  return (
    <div className="flex flex-col gap-1">
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      <input
        id={id}
        aria-label={label}
        aria-describedby={hint && `${id}-hint`}
        autoComplete="off"
        spellCheck={false}
        className="field"
        {...input}
      />
      {hint && (
        <p id={`${id}-hint`} className="text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}
