import { RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../../locales/setup';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { useLoaded } from '../../ui/use-loaded';
import { setupApi } from '../models/models-store';
import { ChoiceList, Waiting } from './choice-list';
import { BackButton, type WayProps } from './connect-form';
import { conclude, unexpected, type Trouble } from './outcome';

const look = () => setupApi.localServers();

export function LocalForm(props: WayProps): ReactNode {
  const [turn, setTurn] = useState(0);
  return <Findings key={turn} {...props} lookAgain={() => setTurn(turn + 1)} />;
}

function Findings({ onBack, onConnected, lookAgain }: WayProps & { lookAgain: () => void }): ReactNode {
  const { value: servers, failure } = useLoaded(look);
  const [status, setStatus] = useState<'trying' | Trouble | null>(null);

  function connect(address: string, name: string, model: string): void {
    if (status === 'trying') return;
    setStatus('trying');
    setupApi.connectServer({ address, key: '', name, model }).then(
      (result) => setStatus(conclude(result, onConnected)),
      (error: unknown) => setStatus(unexpected(error)),
    );
  }

  const trouble = failure === undefined ? status !== 'trying' && status : unexpected(failure);
  return (
    <div className="flex flex-col gap-3.5">
      {!servers && !trouble && <Waiting>{t('looking')}</Waiting>}
      {servers?.map(({ name, address, models }) =>
        models.length > 0 ? (
          <ChoiceList
            key={name}
            label={t('modelsIn', { name })}
            choices={models.map((id) => ({ id, name: id }))}
            onChoose={({ id }) => connect(address, name, id)}
          />
        ) : (
          <Notice key={name} tone="info" message={t('noModelsIn', { name })} />
        ),
      )}
      {status === 'trying' && <Waiting>{t('trying')}</Waiting>}
      <div role="alert" className="empty:hidden">
        {servers?.length === 0 && <Notice tone="info" message={t('noneRunning')} />}
        {trouble && <Notice tone="error" {...trouble} />}
      </div>
      <div className="flex">
        <BackButton onClick={onBack} />
        <Button autoFocus icon={RefreshCw} onClick={lookAgain}>
          {t('lookAgain')}
        </Button>
      </div>
    </div>
  );
}
