import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Spinner } from '../../ui/spinner';

interface Choice {
  id: string;
  name: string;
  note?: string;
}

interface ChoiceListProps<Item> {
  label: string;
  choices: Item[];
  onChoose: (choice: Item) => void;
}

export function ChoiceList<Item extends Choice>({
  label,
  choices,
  onChoose,
}: ChoiceListProps<Item>): ReactNode {
  return (
    <div role="group" aria-label={label} className="flex flex-col gap-1.5">
      <p className="font-medium">{label}</p>
      <div className="max-h-[min(26rem,50vh)] divide-y overflow-y-auto rounded-xl border bg-raised">
        {choices.map((choice, index) => (
          <button
            key={choice.id}
            type="button"
            aria-label={choice.name}
            title={choice.note}
            autoFocus={index === 0}
            onClick={() => onChoose(choice)}
            className="flex w-full items-center gap-2 px-3.5 py-2 text-left -outline-offset-2 first:rounded-t-xl last:rounded-b-xl hover:bg-sunken"
          >
            <span className="min-w-0 flex-1">
              <span className="block">{choice.name}</span>
              <span className="block text-xs text-muted">{choice.note}</span>
            </span>
            <ChevronRight size={15} aria-hidden className="text-muted" />
          </button>
        ))}
      </div>
    </div>
  );
}

export function Waiting({ children }: { children: string }): ReactNode {
  return (
    <p role="status" className="flex items-center justify-center gap-2 py-1 text-muted">
      <Spinner />
      {children}
    </p>
  );
}
