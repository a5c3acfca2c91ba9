import { X } from 'lucide-react';
import { useLayoutEffect, type ReactNode } from 'react';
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
type ShownToast = Toast & { id: string; dialogId?: string };

const useToasts = create<{ toasts: ShownToast[]; openDialogs: string[] }>(() => ({
  toasts: [],
  openDialogs: [],
}));

function dismiss(id: string): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((toast) => toast.id !== id) }));
}

/** It stays while the keyboard is on it. */
function expire(id: string): void {
  if (document.getElementById(id)?.matches(':focus-within')) setTimeout(expire, 1000, id);
  else dismiss(id);
}

export function showToast(toast: Toast): void {
  const id = crypto.randomUUID();
  const needsUser = toast.tone === 'error' || toast.action;
  const dialogId = needsUser ? useToasts.getState().openDialogs.at(-1) : undefined;
  useToasts.setState(({ toasts }) => ({
    toasts: [
      ...toasts.filter(({ topic }) => !topic || topic !== toast.topic),
      { ...toast, id, dialogId },
    ].slice(-MOST_SHOWN),
  }));
  if (toast.tone !== 'error') setTimeout(expire, toast.durationMs ?? 6000, id);
}

/** For a failure that nothing expected. Every unhandled rejection in the page ends here. */
export function showFailure(error: unknown): void {
  const details = messageOf(error);
  showToast({ tone: 'error', topic: details, message: t('didNotWork'), details });
}

/** They stand over `--chat`, clear of a panel beside it, and below the header or a `--toolbar`. */
export function Toasts(): ReactNode {
  const { toasts, openDialogs } = useToasts();
  return (
    <section
      aria-label={t('notices')}
      aria-live="polite"
      className="fixed top-[calc(anchor(--toolbar_bottom,3rem)+0.5rem)] right-[calc(anchor(--chat_right,0px)+1rem)] left-[calc(anchor(--chat_left,0px)+1rem)] z-50 mx-auto flex max-w-sm flex-col gap-2 max-[800px]:mr-0"
    >
      {toasts
        .filter(({ dialogId = '' }) => !openDialogs.includes(dialogId))
        .map((toast) => (
          <div
            key={toast.id}
            id={toast.id}
            className="floating flex items-start overflow-hidden *:first:flex-1 max-xs:[&_p]:basis-40"
          >
            <ToastView {...toast} />
          </div>
        ))}
    </section>
  );
}

/** Behind a modal dialog a toast is out of reach, so the dialog shows those that it caused and that need the user. */
export function DialogToasts({ dialogId }: { dialogId: string }): ReactNode {
  useLayoutEffect(() => {
    useToasts.setState(({ openDialogs }) => ({ openDialogs: [...openDialogs, dialogId] }));
    return () =>
      useToasts.setState(({ openDialogs }) => ({ openDialogs: openDialogs.filter((id) => id !== dialogId) }));
  }, [dialogId]);
  return useToasts((state) => state.toasts)
    .filter((toast) => toast.dialogId === dialogId)
    .map((toast) => (
      <div key={toast.id} role="alert" className="px-5 pb-4">
        <ToastView {...toast} />
      </div>
    ));
}

function ToastView({ id, message, tone = 'info', details, action }: ShownToast): ReactNode {
  return (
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
  );
}
