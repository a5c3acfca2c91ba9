import type { ReactNode } from 'react';

interface Row {
  key: string;
  title: ReactNode;
  note?: ReactNode;
  /** Its buttons. */
  controls: ReactNode;
}

/** The list on a settings page, or a sentence in its place when there is nothing to list. */
export function SettingsList({ rows, empty }: { rows: Row[]; empty: string }): ReactNode {
  if (rows.length === 0) return <p className="rounded-xl bg-sunken p-6 text-center text-muted">{empty}</p>;
  return (
    <ul className="divide-y rounded-xl border">
      {rows.map(({ key, title, note, controls }) => (
        <li key={key} className="flex flex-wrap items-center gap-2 px-3.5 py-2.5">
          <div className="min-w-0 flex-1 basis-32 wrap-anywhere select-text">
            <div className="font-medium">{title}</div>
            <div className="text-xs text-muted">{note}</div>
          </div>
          {controls}
        </li>
      ))}
    </ul>
  );
}
