import type { ReactNode } from 'react';
import { create } from 'zustand';
import { t } from '../../../locales/abilities';
import { t as common } from '../../../locales/common';
import type { Job } from '../../../preload/contract/abilities';
import { shellApi } from '../../app/shell';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Spinner } from '../../ui/spinner';
import { showToast } from '../../ui/toast';
import { useSettings } from '../settings/settings-store';
import { abilitiesApi } from './api';
import { TroubleNotice, unexpected, type Trouble } from './trouble';

interface Jobs {
  /** The job under way. It goes on when Settings is closed. */
  running: { job: Job; name: string; downloads?: number; signInUrl?: string } | null;
  last: { job: Job; name: string; outcome: Trouble | 'cancelled' | null } | null;
}

export const useJobs = create<Jobs>(() => ({ running: null, last: null }));

abilitiesApi.on('progress', (progress) =>
  useJobs.setState(({ running }) => ({ running: running && { ...running, ...progress } })),
);

const pageOf = (job: Job): string => ('name' in job ? 'servers' : 'packages');

/** Answers whether it was done. */
export async function runJob(job: Job, name: string): Promise<boolean> {
  useJobs.setState({ running: { job, name } });
  const outcome = await abilitiesApi.run(job).catch(unexpected);
  if (useJobs.getState().running?.job !== job) return false;
  useJobs.setState({ running: null, last: { job, name, outcome } });
  if (!useSettings.getState().open && outcome !== 'cancelled' && job.kind === 'install') {
    showToast(
      outcome ? { tone: 'error', message: t('install-failed') } : { message: t('done.install', { name }) },
    );
  }
  return outcome === null;
}

/** The job under way, or how this page's last one ended. */
export function JobStatus({ page }: { page: 'servers' | 'packages' }): ReactNode {
  const { running, last } = useJobs();
  if (running) {
    const { job, name, downloads, signInUrl } = running;
    return (
      <div className="flex flex-wrap items-center gap-2.5 rounded-xl bg-sunken px-3.5 py-2.5">
        <Spinner />
        <p role="status" className="min-w-0 flex-1 basis-40 wrap-anywhere">
          {t(`doing.${job.kind}`, { name })}
        </p>
        {!!downloads && (
          <span className="text-xs text-muted tabular-nums">{t('downloads', { count: downloads })}</span>
        )}
        {signInUrl && (
          <Button small onClick={() => void shellApi.openLink({ url: signInUrl })}>
            {t('openAgain')}
          </Button>
        )}
        <Button small onClick={() => void abilitiesApi.cancel()}>
          {common('cancel')}
        </Button>
      </div>
    );
  }
  if (!last || last.outcome === 'cancelled' || pageOf(last.job) !== page) return null;
  const { job, name, outcome } = last;
  if (outcome) {
    return (
      <TroubleNotice trouble={outcome}>
        <Button small onClick={() => void runJob(job, name)}>
          {common('tryAgain')}
        </Button>
      </TroubleNotice>
    );
  }
  return (
    (job.kind === 'install' || job.kind === 'update') && (
      <div role="status">
        <Notice tone="info" message={t(`done.${job.kind}`, { name })} />
      </div>
    )
  );
}
