import type { ReactNode } from 'react';
import { t } from '../../../locales/setup';
import { Field } from '../../ui/field';
import { setupApi } from '../models/models-store';
import { ConnectForm, type WayProps } from './connect-form';

export function ServerForm(props: WayProps): ReactNode {
  return (
    <ConnectForm
      {...props}
      connect={(field) => setupApi.connectServer({ address: field('address'), key: field('key') })}
    >
      <Field required autoFocus name="address" label={t('address')} hint={t('addressHint')} />
      <Field name="key" type="password" label={t('optionalKey')} />
    </ConnectForm>
  );
}
