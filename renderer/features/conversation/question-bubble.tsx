import type { ReactNode } from 'react';
import { t } from '../../../locales/conversation';
import { Button } from '../../ui/button';
import { useRemembered } from '../../ui/use-remembered';
import { directionOfText } from '../markdown/direction';

const FOLD_AFTER_CHARACTERS = 2000;

export function QuestionBubble({ id, text }: { id: string; text: string }): ReactNode {
  const [unfolded, setUnfolded] = useRemembered<boolean>(id, false);
  const long = text.length > FOLD_AFTER_CHARACTERS;
  if (!text) return null;
  return (
    <div className="max-w-[85%] rounded-2xl bg-sunken px-4 py-2 forced-colors:border">
      <p dir={directionOfText(text)} className="text-base wrap-anywhere whitespace-pre-wrap select-text">
        {long && !unfolded ? `${text.slice(0, FOLD_AFTER_CHARACTERS / 2)}…` : text}
      </p>
      {long && (
        <Button
          look="quiet"
          small
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
          className="-ml-2.5"
        >
          {t(unfolded ? 'showLess' : 'showAll')}
        </Button>
      )}
    </div>
  );
}
