import type { ReactNode } from 'react';
import { t } from '../../locales/common';
import { Button } from './button';
import { Notice } from './notice';
import { Spinner } from './spinner';
import type { Loaded } from './use-loaded';

export function Loading(): ReactNode {
  return (
    <p role="status" className="mx-auto flex items-center justify-center gap-2 p-6 text-muted">
      <Spinner />
      {t('loading')}
    </p>
  );
}

/** Nothing, unless the loading has failed. */
export function LoadFailure({ loaded: { failure, reload } }: { loaded: Loaded<unknown> }): ReactNode {
  if (failure === undefined) return null;
  return (
    <Notice tone="error" message={t('cannotLoad')} details={failure}>
      <Button small onClick={reload}>
        {t('tryAgain')}
      </Button>
    </Notice>
  );
}

export function WhenLoaded<Value>({
  loaded,
  children,
}: {
  loaded: Loaded<Value>;
  children: (value: Value) => ReactNode;
}): ReactNode {
  if (loaded.value !== undefined) return children(loaded.value);
  return loaded.failure === undefined ? <Loading /> : <LoadFailure loaded={loaded} />;
}
