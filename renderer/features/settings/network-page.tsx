import { useState, type ReactNode } from 'react';
import { t } from '../../../locales/settings-network';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { SettingGroup, SettingRow } from './setting-rows';
import { WithPiSettings } from './with-pi-settings';

export function NetworkPage(): ReactNode {
  const [outcome, setOutcome] = useState<string>();
  return (
    <WithPiSettings>
      {({ proxy }, change) => (
        <Form
          className="flex flex-col gap-3"
          onSubmit={(field) => change({ proxy: field('proxy') }).then(setOutcome)}
        >
          <SettingGroup note={t('note')}>
            <SettingRow label={t('proxy')} hint={t('proxyHint')}>
              <input
                key={proxy}
                name="proxy"
                aria-label={t('proxy')}
                placeholder={t('example')}
                defaultValue={proxy}
                spellCheck={false}
                autoComplete="off"
                onChange={() => setOutcome(undefined)}
                className="field h-8 w-56 max-w-full"
              />
              <Button type="submit">{t('save')}</Button>
            </SettingRow>
          </SettingGroup>
          <div role="status">
            {outcome === 'not-a-proxy' && <Notice tone="error" message={t('notAProxy')} />}
            {outcome === 'saved' && <Notice tone="info" message={t('saved')} />}
          </div>
        </Form>
      )}
    </WithPiSettings>
  );
}
