import { Trash2 } from 'lucide-react';
import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { t } from '../../../locales/abilities';
import { t as common } from '../../../locales/common';
import { Button, IconButton } from '../../ui/button';
import { Dialog, DialogButtons } from '../../ui/dialog';

interface FieldProps extends Pick<
  ComponentProps<'input'>,
  'placeholder' | 'required' | 'maxLength' | 'className'
> {
  label: string;
  hint?: string;
  value: string;
  onChange: (value: string) => void;
  /** Makes it a text area. */
  rows?: number;
  first?: boolean;
}

export function Field({
  label,
  hint,
  rows,
  first,
  onChange,
  className = '',
  ...rest
}: FieldProps): ReactNode {
  const id = useId();
  const Control = rows ? 'textarea' : 'input';
  return (
    <div className="flex flex-col gap-1">
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      <Control
        id={id}
        rows={rows}
        spellCheck={false}
        aria-describedby={hint && `${id}-hint`}
        data-autofocus={first ? '' : undefined}
        onChange={({ target }) => onChange(target.value)}
        className={`field resize-none ${className}`}
        {...rest}
      />
      {hint && (
        <p id={`${id}-hint`} className="text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

interface RemoveProps {
  name: string;
  /** What goes with it. */
  note: string;
  disabled?: boolean;
  onRemove: () => void;
}

export function RemoveButton({ name, note, disabled, onRemove }: RemoveProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <IconButton
        small
        icon={Trash2}
        label={t('named', { action: t('remove'), name })}
        disabled={disabled}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Dialog title={t('removeAsk', { name })} onClose={close}>
          <p>{note}</p>
          <DialogButtons>
            <Button data-autofocus onClick={close}>
              {common('cancel')}
            </Button>
            <Button
              look="danger"
              onClick={() => {
                close();
                onRemove();
              }}
            >
              {t('remove')}
            </Button>
          </DialogButtons>
        </Dialog>
      )}
    </>
  );
}
