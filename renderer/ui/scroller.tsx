import type { ComponentProps, ReactNode } from 'react';

/** Takes focus, so that the keyboard can scroll it. */
export function Scroller({
  label,
  className = '',
  ...rest
}: { label: string } & ComponentProps<'div'>): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex
      tabIndex={0}
      className={`min-h-0 flex-auto overflow-auto -outline-offset-2 ${className}`}
      {...rest}
    />
  );
}
