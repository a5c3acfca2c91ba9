import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { t } from '../../locales/common';
import { messageOf } from '../../rpc-bridge/protocol/peer';
import { Button, IconButton } from './button';
import { Notice, type Tone } from './notice';

interface Toast {
  message: ReactNode;
  /** It takes the place of an earlier one on the same topic. */
  topic?: string;
  tone?: Tone;
  details?: string;
  action?: { label: string; run: () => void };
  /** Errors stay until they are dismissed. */
  durationMs?: number;
}

const MOST_SHOWN = 4;
const useToasts = create<{ toasts: (Toast & { id: string })[] }>(() => ({ toasts: [] }));

function dismiss(id: string): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((toast) => toast.id !== id) }));
}

export function showToast(toast: Toast): void {
  const id = crypto.randomUUID();
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter(({ topic }) => !topic || topic !== toast.topic), { ...toast, id }].slice(
      -MOST_SHOWN,
    ),
  }));
  if (toast.tone !== 'error') setTimeout(dismiss, toast.durationMs ?? 6000, id);
}

/** For a failure that nothing expected. Every unhandled rejection in the page ends here. */
export function showFailure(error: unknown): void {
  const details = messageOf(error);
  showToast({ tone: 'error', topic: details, message: t('didNotWork'), details });
}

/** They stand below the header, or below a bar that has the anchor name `--toolbar`. */
export function Toasts(): ReactNode {
  const toasts = useToasts((state) => state.toasts);
  return (
    <section
      aria-label={t('notices')}
      aria-live="polite"
      className="fixed top-[calc(anchor(--toolbar_bottom,3rem)+0.5rem)] right-4 z-50 flex w-sm max-w-[calc(100vw-2rem)] flex-col gap-2"
    >
      {toasts.map(({ id, message, tone = 'info', details, action }) => (
        <div key={id} className="floating flex items-start overflow-hidden *:first:flex-1">
          <Notice tone={tone} message={message} details={details}>
            {action && (
              <Button
                small
                onClick={() => {
                  dismiss(id);
                  action.run();
                }}
              >
                {action.label}
              </Button>
            )}
            <IconButton icon={X} label={t('close')} small onClick={() => dismiss(id)} />
          </Notice>
        </div>
      ))}
    </section>
  );
}
