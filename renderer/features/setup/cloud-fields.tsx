import type { ReactNode } from 'react';
import { t } from '../../../locales/setup';
import type { Cloud, KeyProvider } from '../../../rpc-bridge/protocol/accounts-service';
import { Field } from '../../ui/field';
import type { FieldReader } from '../../ui/form';

export function cloudFrom(kind: string, field: FieldReader): Cloud | undefined {
  const model = field('model');
  if (kind === 'azure') return { kind, model, endpoint: field('endpoint'), deployment: field('deployment') };
  if (kind === 'amazon-bedrock') return { kind, model, region: field('region'), profile: field('profile') };
  return undefined;
}

/** What Azure and Bedrock need besides a key. */
export function CloudFields({ id, models = [] }: KeyProvider): ReactNode {
  return (
    <>
      {id === 'azure' ? (
        <Field required name="endpoint" label={t('endpoint')} hint={t('endpointHint')} />
      ) : (
        <>
          <Field name="profile" label={t('profile')} />
          <Field required name="region" label={t('region')} placeholder="us-east-1" />
        </>
      )}
      <label className="flex flex-col gap-1">
        <span className="font-medium">{t('cloudModel')}</span>
        <select
          required
          name="model"
          aria-label={t('cloudModel')}
          defaultValue=""
          className="field h-8.5 px-2"
        >
          <option value="" disabled>
            {t('chooseCloudModel')}
          </option>
          {models
            .toSorted((a, b) => a.name.localeCompare(b.name))
            .map((model) => (
              <option key={model.id} value={model.id}>
                {model.name}
              </option>
            ))}
        </select>
      </label>
      {id === 'azure' && <Field name="deployment" label={t('deployment')} />}
    </>
  );
}
