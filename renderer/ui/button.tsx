import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

const LOOKS = {
  primary: 'bg-accent text-on-accent enabled:hover:opacity-90',
  secondary: 'border border-line-strong bg-raised text-ink enabled:hover:bg-sunken',
  quiet:
    'text-muted enabled:hover:bg-hover enabled:hover:text-ink aria-pressed:bg-selected aria-pressed:text-ink',
  danger: 'border border-line-strong bg-raised text-danger enabled:hover:bg-danger-soft',
};

const BASE = 'inline-flex shrink-0 items-center justify-center rounded-lg font-medium disabled:opacity-45';

interface ButtonProps extends ComponentProps<'button'> {
  look?: keyof typeof LOOKS;
  icon?: LucideIcon;
  small?: boolean;
}

export function Button({
  look = 'secondary',
  icon: Icon,
  small,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactNode {
  const size = small ? 'h-7 px-2.5' : 'h-8 px-3';
  return (
    <button
      type="button"
      className={`${BASE} gap-1.5 text-sm whitespace-nowrap ${size} ${LOOKS[look]} ${className}`}
      {...rest}
    >
      {Icon && <Icon size={15} aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  /** Its name for screen readers, and its tooltip. */
  label: string;
}

export function IconButton({
  look = 'quiet',
  icon: Icon,
  label,
  small,
  className = '',
  ...rest
}: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={`${BASE} ${small ? 'size-7' : 'size-8'} ${LOOKS[look]} ${className}`}
      {...rest}
    >
      <Icon size={small ? 15 : 17} aria-hidden />
    </button>
  );
}
