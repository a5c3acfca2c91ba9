import { ArrowLeft } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../../locales/setup';
import type { Connection } from '../../../rpc-bridge/protocol/accounts-service';
import { Button } from '../../ui/button';
import { Form, type FieldReader } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { Spinner } from '../../ui/spinner';
import { conclude, unexpected, type Trouble } from './outcome';

export interface WayProps {
  onBack: () => void;
  onConnected?: () => void;
}

interface ConnectFormProps extends WayProps {
  /** Reads the fields by name. They are uncontrolled, so a key is in no state and no attribute. */
  connect: (field: FieldReader) => Promise<Connection>;
  children: ReactNode;
}

export function ConnectForm({ connect, onBack, onConnected, children }: ConnectFormProps): ReactNode {
  const [status, setStatus] = useState<'trying' | Trouble | null>(null);
  const trying = status === 'trying';

  function attempt(field: FieldReader): void {
    if (trying) return;
    setStatus('trying');
    connect(field).then(
      (result) => setStatus(conclude(result, onConnected)),
      (error: unknown) => setStatus(unexpected(error)),
    );
  }

  return (
    <Form className="flex flex-col gap-3.5" onSubmit={attempt}>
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
    </Form>
  );
}

export function BackButton({ onClick }: { onClick: () => void }): ReactNode {
  return (
    <Button look="quiet" icon={ArrowLeft} className="mr-auto -ml-2" onClick={onClick}>
      {t('back')}
    </Button>
  );
}
