import { ArrowLeft } from 'lucide-react';
import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { t } from '../../../locales/setup';
import type { Connection } from '../../../rpc-bridge/protocol/accounts-service';
import { messageOf } from '../../../rpc-bridge/protocol/peer';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Spinner } from '../../ui/spinner';
import { conclude, unexpected, type Trouble } from './outcome';

export interface WayProps {
  onBack: () => void;
  onConnected?: () => void;
}

interface ConnectFormProps extends WayProps {
  /** Reads the fields by name. They are uncontrolled, so a key is in no state and no attribute. */
  connect: (field: (name: string) => string) => Promise<Connection>;
  children: ReactNode;
}

export function ConnectForm({ connect, onBack, onConnected, children }: ConnectFormProps): ReactNode {
  const [status, setStatus] = useState<'trying' | Trouble | null>(null);
  const trying = status === 'trying';

  async function attempt(fields: FormData): Promise<Trouble | null> {
    return conclude(await connect((name) => fields.get(name) as string), onConnected);
  }

  return (
    <form
      className="flex flex-col gap-3.5"
      onSubmit={(event) => {
        event.preventDefault();
        if (trying) return;
        setStatus('trying');
        attempt(new FormData(event.currentTarget)).then(setStatus, (error: unknown) =>
          setStatus(unexpected(messageOf(error))),
        );
      }}
    >
      {children}
      <div role="alert" className="empty:hidden">
        {status && !trying && <Notice tone="error" {...status} />}
      </div>
      <div className="flex items-center gap-3">
        <BackButton onClick={onBack} />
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

export function BackButton({ onClick }: { onClick: () => void }): ReactNode {
  return (
    <Button look="quiet" icon={ArrowLeft} className="mr-auto -ml-2" onClick={onClick}>
      {t('back')}
    </Button>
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
