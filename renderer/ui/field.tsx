import { useId, type ComponentProps, type ReactNode } from 'react';

interface FieldProps extends Pick<
  ComponentProps<'input'>,
  'autoFocus' | 'className' | 'maxLength' | 'name' | 'placeholder' | 'required' | 'type'
> {
  label: string;
  hint?: string;
  /** Without it, the field keeps its own text. */
  value?: string;
  onChange?: (value: string) => void;
  /** Makes it a text area. */
  rows?: number;
  /** A dialog opens with the focus here. */
  first?: boolean;
}

export function Field({ label, hint, first, onChange, className = '', ...rest }: FieldProps): ReactNode {
  const id = useId();
  const Control = rest.rows ? 'textarea' : 'input';
  return (
    <div className="flex flex-col gap-1">
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      <Control
        id={id}
        aria-label={label}
        aria-describedby={hint && `${id}-hint`}
        autoComplete="off"
        spellCheck={false}
        data-autofocus={first || undefined}
        onChange={({ target }) => onChange?.(target.value)}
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
