import type { ReactNode } from 'react';
import { t } from '../../../locales/settings';
import { allSettingsPages } from '../../app/features';
import { Dialog } from '../../ui/dialog';
import { ErrorBoundary } from '../../ui/error-boundary';
import { closeSettings, openSettings, useSettings } from './settings-store';

export function SettingsDialog(): ReactNode {
  const pageId = useSettings((state) => state.pageId);
  const pages = allSettingsPages();
  const page = pages.find(({ id }) => id === pageId) ?? pages[0];
  return (
    <Dialog title={t('settings')} onClose={closeSettings} className="h-128 w-3xl">
      <div className="flex min-h-0 flex-1 gap-5 max-sm:flex-col max-sm:gap-3">
        <nav aria-label={t('settings')} className="flex shrink-0 flex-wrap content-start gap-0.5 sm:w-44">
          {pages.map(({ id, label, icon: Icon }) => (
            <button
              key={id}
              type="button"
              aria-current={id === page?.id ? 'page' : undefined}
              data-autofocus={id === page?.id ? '' : undefined}
              onClick={() => openSettings(id)}
              className="flex h-8 items-center gap-2.5 rounded-lg px-2.5 text-muted hover:bg-hover aria-[current]:bg-selected aria-[current]:text-ink sm:w-full"
            >
              <Icon size={15} aria-hidden />
              {label}
            </button>
          ))}
        </nav>
        {page && (
          <section
            key={page.id}
            aria-label={page.label}
            className="flex min-w-0 flex-1 flex-col gap-3 overflow-auto p-1"
          >
            <h3 className="text-base font-semibold">{page.label}</h3>
            <ErrorBoundary>
              <page.View />
            </ErrorBoundary>
          </section>
        )}
      </div>
    </Dialog>
  );
}
