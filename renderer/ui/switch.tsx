import type { ReactNode } from 'react';

interface SwitchProps {
  /** Its name for screen readers. */
  label: string;
  on: boolean;
  disabled?: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, on, disabled, onChange }: SwitchProps): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      aria-label={label}
      aria-checked={on}
      disabled={disabled}
      onClick={() => onChange(!on)}
      className="flex h-5 w-9 shrink-0 rounded-full bg-muted p-0.5 disabled:opacity-45 aria-checked:justify-end aria-checked:bg-accent"
    >
      <span className="size-4 rounded-full bg-raised" />
    </button>
  );
}
