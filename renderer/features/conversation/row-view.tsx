import { memo, type ReactNode } from 'react';
import { textOf } from '../../../preload/contract/body-of';
import type { ChatProps } from '../../app/feature';
import { ErrorBoundary } from '../../ui/error-boundary';
import { CommandCard } from '../activity/command-card';
import { ExtensionMessage } from '../activity/extension-message';
import { ActivityRow } from './activity-row';
import { AnswerRow } from './answer-row';
import { FailureRow } from './failure-row';
import { QuestionRow } from './question-row';
import { entryIdsOf, estimateHeight, type Row } from './rows';
import { SummaryRow } from './summary-row';
import { useRowBodies } from './use-row-bodies';

export const RowView = memo(function RowView(props: ChatProps & { row: Row }): ReactNode {
  return (
    <ErrorBoundary>
      <RowContent {...props} />
    </ErrorBoundary>
  );
});

function RowContent({ chatId, row }: ChatProps & { row: Row }): ReactNode {
  const bodyOf = useRowBodies(chatId, entryIdsOf(row));
  if (row.kind === 'activity') return <ActivityRow chatId={chatId} row={row} bodyOf={bodyOf} />;
  const { entry } = row;
  const body = bodyOf(entry.id);
  if (!body) return <div style={{ height: body === null ? 0 : estimateHeight(row) }} />;
  switch (row.kind) {
    case 'question':
      return <QuestionRow chatId={chatId} entry={entry} body={body} />;
    case 'answer':
      return <AnswerRow chatId={chatId} entry={entry} body={body} closesTurn={row.closesTurn} />;
    case 'failure':
      return <FailureRow chatId={chatId} error={body.error ?? ''} last={row.last} />;
    case 'summary':
      return <SummaryRow entry={entry} text={textOf(body)} />;
    case 'extension':
      return (
        <div className="py-1.5">
          <ExtensionMessage message={body} />
        </div>
      );
    case 'command': {
      const { text = '', exitCode, cancelled = false } = body.command ?? {};
      return (
        <div className="py-1.5">
          <CommandCard
            command={text}
            output={textOf(body)}
            exitCode={exitCode}
            cancelled={cancelled}
            running={false}
          />
        </div>
      );
    }
  }
}
