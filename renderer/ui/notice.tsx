import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../locales/common';
import { Button } from './button';
import { tabStopWhileScrolling } from './tab-stop';

const TONES = {
  info: { Icon: Info, surface: 'bg-sunken', mark: 'text-muted' },
  warning: { Icon: TriangleAlert, surface: 'bg-warning-soft', mark: 'text-warning' },
  error: { Icon: CircleAlert, surface: 'bg-danger-soft', mark: 'text-danger' },
};

export type Tone = keyof typeof TONES;

interface NoticeProps {
  tone: Tone;
  /** One plain sentence on what happened. */
  message: ReactNode;
  /** Technical words, folded away. */
  details?: string;
  /** Buttons for the next step. */
  children?: ReactNode;
}

export function Notice({ tone, message, details, children }: NoticeProps): ReactNode {
  const { Icon, surface, mark } = TONES[tone];
  return (
    <div className={`flex gap-2.5 rounded-xl px-3.5 py-2.5 text-sm ${surface}`}>
      <Icon size={15} aria-hidden className={`mt-1.5 ${mark}`} />
      <div className="min-w-0 flex-1">
        <div className="flex flex-wrap items-start gap-x-3 gap-y-1.5">
          <p className="mr-auto max-w-max min-w-0 flex-1 basis-56 py-1 wrap-anywhere select-text">
            {message}
          </p>
          {children && <div className="flex flex-wrap gap-2">{children}</div>}
        </div>
        {details && (
          <details className="text-xs text-muted">
            <summary className="w-fit rounded py-1">{t('details')}</summary>
            <pre
              ref={tabStopWhileScrolling}
              className="max-h-40 overflow-auto font-mono wrap-anywhere whitespace-pre-wrap select-text"
            >
              {details}
            </pre>
          </details>
        )}
      </div>
    </div>
  );
}

export function DismissButton({ onClick }: { onClick: () => void }): ReactNode {
  return (
    <Button small look="quiet" onClick={onClick}>
      {t('dismiss')}
    </Button>
  );
}
