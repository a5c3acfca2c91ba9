import { useState, type ReactNode } from 'react';
import { limitValues, sizeText, t } from '../../../locales/changes';
import { t as common } from '../../../locales/common';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { useLoaded } from '../../ui/use-loaded';
import { SettingsList } from '../settings/settings-list';
import { changesApi, useChanges } from './changes-store';

const loadBytesUsed = (): Promise<number> => changesApi.bytesUsed();

export function HistoryPage(): ReactNode {
  const version = useChanges((store) => store.version);
  const { value: bytes, failure } = useLoaded(loadBytesUsed, { version });
  const [stage, setStage] = useState<'asking' | 'busy' | 'deleted'>();
  const row = {
    key: 'space',
    title: failure
      ? t('spaceUnknown')
      : t('spaceUsed', { size: bytes === undefined ? '…' : sizeText(bytes) }),
    note: t('retention', limitValues()),
    controls: (
      <Button small look="danger" disabled={bytes === 0} onClick={() => setStage('asking')}>
        {t('deleteHistory')}
      </Button>
    ),
  };
  return (
    <div className="flex flex-col gap-3">
      <p className="text-muted">{t('historyIntro')}</p>
      <SettingsList rows={[row]} empty="" />
      {stage === 'asking' && (
        <Notice tone="warning" message={t('deleteWarning')}>
          <Button small onClick={() => setStage(undefined)}>
            {common('cancel')}
          </Button>
          <Button small look="danger" onClick={() => void changesApi.deleteAll().then(setStage)}>
            {t('deleteForGood')}
          </Button>
        </Notice>
      )}
      {stage === 'busy' && <Notice tone="info" message={t('busy')} />}
      <p className="text-xs text-muted">{t('limits', limitValues())}</p>
    </div>
  );
}
