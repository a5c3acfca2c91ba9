import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { t } from '../../locales/common';
import { Announcer } from './announcer';
import { Button, IconButton } from './button';
import { DialogToasts } from './toast';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Classes for its size. */
  className?: string;
  children: ReactNode;
}

/** Modal while it is mounted. Focus starts on the element marked `data-autofocus` and returns on closing. */
export function Dialog({ title, onClose, className = 'w-md', children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => dialog?.close();
  }, []);
  // Left to the browser, a second Esc would shut even a dialog that has asked about unsaved work.
  function onKeyDown(event: KeyboardEvent): void {
    const clearsSearch =
      event.target instanceof Element && event.target.matches('[type=search]:not(:placeholder-shown)');
    if (event.key !== 'Escape' || event.defaultPrevented || event.nativeEvent.isComposing || clearsSearch)
      return;
    event.preventDefault();
    if (!event.repeat) onClose();
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the keys come from its controls
    <dialog
      ref={ref}
      onKeyDown={onKeyDown}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file input's cancel bubbles up to here too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      className={`floating m-auto max-h-[calc(100vh-3rem)] max-w-[calc(100vw-2rem)] flex-col overflow-visible backdrop:bg-scrim open:flex ${className}`}
    >
      <div className="flex items-center gap-3 pt-3.5 pr-3 pb-2 pl-5">
        <h2 id={titleId} className="min-w-0 flex-1 truncate text-base font-semibold">
          {title}
        </h2>
        <IconButton icon={X} label={t('close')} small onClick={onClose} />
      </div>
      <div className="flex min-h-0 flex-1 flex-col gap-3 overflow-auto px-5 pt-1 pb-5">{children}</div>
      <DialogToasts dialogId={titleId} />
      <Announcer />
    </dialog>
  );
}

export function DialogButtons({ children }: { children: ReactNode }): ReactNode {
  return <div className="mt-1 flex flex-wrap justify-end gap-2">{children}</div>;
}

interface FormButtonsProps {
  /** The words on the button that submits. */
  submit: string;
  disabled?: boolean;
  onCancel: () => void;
  /** Buttons to stand before Cancel. */
  children?: ReactNode;
}

export function FormButtons({ submit, disabled, onCancel, children }: FormButtonsProps): ReactNode {
  return (
    <DialogButtons>
      {children}
      <Button onClick={onCancel}>{t('cancel')}</Button>
      <Button type="submit" look="primary" disabled={disabled}>
        {submit}
      </Button>
    </DialogButtons>
  );
}
