import { useEffect, useRef, type ReactNode } from 'react';
import { Switch } from '../../ui/switch';
import { mentions } from './search';
import { useSettings } from './settings-store';

export function SettingGroup({
  title,
  note,
  children,
}: {
  title?: string;
  note?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-col gap-1.5">
      {title && <h4 className="font-semibold">{title}</h4>}
      <div className="divide-y overflow-hidden rounded-xl border">{children}</div>
      {note && <p className="text-xs text-muted">{note}</p>}
    </div>
  );
}

interface RowProps {
  label: string;
  hint?: string;
}

/** One setting: its name, and the controls beside it. It stands out while the search matches it. */
export function SettingRow({ label, hint, children }: RowProps & { children: ReactNode }): ReactNode {
  const isFound = useSettings(({ query }) => query.trim() !== '' && mentions([label, hint ?? ''], query));
  return (
    <div
      className={`flex min-h-13 flex-wrap items-center gap-x-3 gap-y-1.5 px-3.5 py-2 ${isFound ? 'bg-accent-soft' : ''}`}
    >
      <div className="min-w-0 flex-1 basis-44 wrap-anywhere">
        <div className="font-medium">{label}</div>
        <div className="text-xs text-muted">{hint}</div>
      </div>
      {children}
    </div>
  );
}

export function SwitchRow({
  hint,
  ...control
}: RowProps & { on: boolean; onChange: (on: boolean) => void }): ReactNode {
  return (
    <SettingRow label={control.label} hint={hint}>
      <Switch {...control} />
    </SettingRow>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value | undefined;
  options: (readonly [Value, string])[];
  onChange: (value: Value) => void;
}

export function Choice<Value extends string | number>({
  label,
  value,
  options,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ target }) => {
        const chosen = options[target.selectedIndex];
        if (chosen) onChange(chosen[0]);
      }}
      className="field h-8 w-52 max-w-full py-0"
    >
      {options.map(([option, name]) => (
        <option key={option} value={option}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function ChoiceRow<Value extends string | number>({
  hint,
  ...control
}: RowProps & ChoiceProps<Value>): ReactNode {
  return (
    <SettingRow label={control.label} hint={hint}>
      <Choice {...control} />
    </SettingRow>
  );
}

interface NumberFieldProps {
  label: string;
  unit?: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  onChange: (value: number) => void;
}

/** Saves on Enter or on leaving. A figure that does not fit is explained on Enter, and dropped on leaving. */
export function NumberField({ label, unit, value, onChange, ...range }: NumberFieldProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (field.current) field.current.value = String(value);
  }, [value]);
  function save(input: HTMLInputElement): void {
    if (!input.checkValidity()) input.value = String(value);
    else if (input.valueAsNumber !== value) onChange(input.valueAsNumber);
  }
  return (
    <span className="flex flex-wrap items-center gap-1.5 text-muted">
      {unit}
      <input
        ref={field}
        required
        type="number"
        aria-label={label}
        defaultValue={value}
        {...range}
        onBlur={({ currentTarget }) => save(currentTarget)}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Escape' || (key === 'Enter' && currentTarget.reportValidity())) save(currentTarget);
        }}
        className="field h-8 w-26 tabular-nums"
      />
    </span>
  );
}
