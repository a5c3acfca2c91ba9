import { useState, type ReactNode } from 'react';
import { t } from '../../../../locales/map';
import { textOf } from '../../../../preload/contract/body-of';
import { gistOf } from '../../../../preload/contract/message-blocks';
import { useChat } from '../../../app/chat-store';
import type { ChatProps } from '../../../app/feature';
import { useBodies } from '../../../app/outline-store';
import { Button } from '../../../ui/button';
import { Scroller } from '../../../ui/scroller';
import { Markdown } from '../../markdown/markdown';
import { useModelName } from '../../models/models-store';
import type { Turn } from '../tree/turns';
import { excerptOf, factsOf, titleOf } from '../wording';

const TURNS_AT_ONCE = 20;

function SideTurn({ chatId, turn }: ChatProps & { turn: Turn }): ReactNode {
  const modelName = useModelName();
  const answerId = turn.entries.findLast(
    ({ kind, length }) => length > 0 && kind !== 'user' && kind !== 'tool-result' && kind !== 'command',
  )?.id;
  const [question, answer] = useBodies(
    useChat(chatId, ({ file }) => file),
    answerId ? [turn.id, answerId] : [turn.id],
  );
  return (
    <article className="flex flex-col gap-2">
      <p
        dir="auto"
        className="line-clamp-8 max-w-[90%] self-end rounded-2xl bg-hover px-3.5 py-1.5 text-base wrap-anywhere whitespace-pre-wrap select-text"
      >
        {(turn.kind === 'question' && question && gistOf(textOf(question))) || titleOf(turn)}
      </p>
      {answer ? (
        <Markdown text={textOf(answer)} streaming={false} />
      ) : (
        <p className="text-base">{excerptOf(turn)}</p>
      )}
      <p className="text-xs text-muted">{factsOf(turn, modelName).join(' · ')}</p>
    </article>
  );
}

export function SideTurns({ chatId, name, turns }: ChatProps & { name: string; turns: Turn[] }): ReactNode {
  const [shown, setShown] = useState(TURNS_AT_ONCE);
  return (
    <Scroller label={name} className="flex flex-col gap-5 p-4">
      {turns.slice(0, shown).map((turn) => (
        <SideTurn key={turn.id} chatId={chatId} turn={turn} />
      ))}
      {turns.length > shown && (
        <Button onClick={() => setShown(shown + TURNS_AT_ONCE)}>
          {t('moreTurns', { count: turns.length - shown })}
        </Button>
      )}
    </Scroller>
  );
}
