import type { ReactNode } from 'react';
import { t } from '../../../locales/changes';
import { t as common } from '../../../locales/common';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Spinner } from '../../ui/spinner';
import type { Loaded } from '../../ui/use-loaded';

export function WhenLoaded<Value>({
  loaded: { value, failure, reload },
  children,
}: {
  loaded: Loaded<Value>;
  children: (value: Value) => ReactNode;
}): ReactNode {
  if (value !== undefined) return children(value);
  if (failure === undefined) {
    return (
      <div role="status" aria-label={t('loading')} className="flex justify-center p-4 text-muted">
        <Spinner />
      </div>
    );
  }
  return (
    <Notice tone="error" message={t('loadFailed')} details={failure}>
      <Button small onClick={reload}>
        {common('tryAgain')}
      </Button>
    </Notice>
  );
}
