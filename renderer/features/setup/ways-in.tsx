import { ChevronRight, KeyRound, Laptop, Server, UserRound } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { t } from '../../../locales/setup';
import { FileFaultNotice } from '../models/file-fault-notice';
import { useModels } from '../models/models-store';
import { KeyForm } from './key-form';
import { LocalForm } from './local-form';
import { ServerForm } from './server-form';
import { SignInForm } from './sign-in-form';

const WAYS = [
  { name: 'signIn', Icon: UserRound, Form: SignInForm },
  { name: 'key', Icon: KeyRound, Form: KeyForm },
  { name: 'local', Icon: Laptop, Form: LocalForm },
  { name: 'server', Icon: Server, Form: ServerForm },
] as const;

type Way = (typeof WAYS)[number];

/** The ways to connect a model, and then the form of the chosen one. */
export function WaysIn({ first, onConnected }: { first?: Way['name']; onConnected?: () => void }): ReactNode {
  const [{ chosen, left }, setPlace] = useState<{ chosen?: Way; left?: string }>({
    chosen: WAYS.find(({ name }) => name === first),
  });
  const id = useId();
  const fault = useModels(({ catalogue }) => catalogue?.fault);
  if (chosen) return <chosen.Form onBack={() => setPlace({ left: chosen.name })} onConnected={onConnected} />;
  return (
    <div className="flex flex-col gap-2">
      {fault && <FileFaultNotice fault={fault} />}
      {WAYS.map((way, index) => (
        <button
          key={way.name}
          type="button"
          aria-label={t(`${way.name}Way`)}
          aria-describedby={id + way.name}
          autoFocus={way.name === left}
          data-autofocus={index === 0 || undefined}
          onClick={() => setPlace({ chosen: way })}
          className="flex items-center gap-3.5 rounded-xl border bg-raised px-4 py-2.5 text-left hover:border-line-strong hover:bg-sunken"
        >
          <span className="grid size-9 shrink-0 place-items-center rounded-lg bg-accent-soft text-accent">
            <way.Icon size={17} aria-hidden />
          </span>
          <span className="min-w-0 flex-1">
            <span className="block text-base font-medium">{t(`${way.name}Way`)}</span>
            <span id={id + way.name} className="block text-muted">
              {t(`${way.name}WayHint`)}
            </span>
          </span>
          <ChevronRight size={15} aria-hidden className="text-muted" />
        </button>
      ))}
    </div>
  );
}
