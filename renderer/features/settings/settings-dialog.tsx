import type { ReactNode } from 'react';
import { t as common } from '../../../locales/common';
import { t } from '../../../locales/settings';
import { allSettingsPages } from '../../app/features';
import { Dialog } from '../../ui/dialog';
import { ErrorBoundary } from '../../ui/error-boundary';
import { moveFocus } from '../../ui/move-focus';
import { useLoaded } from '../../ui/use-loaded';
import { mentions } from './search';
import { closeSettings, useSettings } from './settings-store';

async function loadWords(): Promise<Map<string, string[]>> {
  return new Map(
    await Promise.all(
      allSettingsPages().map(async ({ id, words }) => [id, (await words?.()) ?? []] as const),
    ),
  );
}

export function SettingsDialog(): ReactNode {
  const { pageId, query } = useSettings();
  const words = useLoaded(loadWords).value;
  const pages = allSettingsPages().filter(({ id, label }) =>
    mentions([label, ...(words?.get(id) ?? [])], query),
  );
  const page =
    pages.find(({ id }) => id === pageId) ?? pages.find(({ label }) => mentions([label], query)) ?? pages[0];
  return (
    <Dialog title={t('settings')} onClose={closeSettings} className="h-160 w-4xl">
      <div className="grid min-h-0 flex-1 grid-cols-[12rem_1fr] grid-rows-[auto_1fr] gap-x-5 gap-y-2 max-xs:grid-cols-[auto_1fr] max-xs:gap-x-2">
        <input
          type="search"
          data-autofocus
          aria-label={t('search')}
          placeholder={t('search')}
          spellCheck={false}
          value={query}
          onChange={({ target }) => useSettings.setState({ query: target.value, pageId: undefined })}
          className="field max-xs:col-span-2"
        />
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the keys come from its buttons */}
        <nav
          aria-label={t('settings')}
          onKeyDown={moveFocus}
          className="row-start-2 flex flex-col gap-0.5 overflow-y-auto max-xs:[scrollbar-gutter:stable]"
        >
          {pages.map(({ id, label, icon: Icon }) => (
            <button
              key={id}
              type="button"
              title={label}
              data-row
              tabIndex={id === page?.id ? 0 : -1}
              aria-current={id === page?.id ? 'page' : undefined}
              onClick={() => useSettings.setState({ pageId: id })}
              className="relative flex h-8 shrink-0 items-center gap-2.5 rounded-lg px-2.5 whitespace-nowrap text-muted -outline-offset-2 hover:bg-hover aria-[current]:bg-selected aria-[current]:text-ink"
            >
              <Icon size={15} aria-hidden />
              <span className="max-xs:sr-only">{label}</span>
            </button>
          ))}
        </nav>
        {page ? (
          <section
            key={page.id}
            aria-label={page.label}
            className="flex min-w-0 flex-col gap-3 overflow-auto p-1 pr-2 xs:row-span-2"
          >
            <h3 className="text-base font-semibold">{page.label}</h3>
            <ErrorBoundary>
              <page.View />
            </ErrorBoundary>
          </section>
        ) : (
          <p role="status" className="m-auto text-muted xs:row-span-2">
            {common('nothingMatches')}
          </p>
        )}
      </div>
    </Dialog>
  );
}
