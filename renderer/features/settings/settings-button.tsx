import { Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../locales/settings';
import { openSettings } from './settings-store';

export function SettingsButton(): ReactNode {
  return (
    <div className="mt-auto shrink-0 border-t p-2">
      <button
        type="button"
        onClick={() => openSettings()}
        className="flex h-8 w-full items-center gap-2 rounded-lg px-2.5 text-muted hover:bg-hover hover:text-ink"
      >
        <Settings size={15} aria-hidden />
        {t('settings')}
      </button>
    </div>
  );
}
