import type { ReactNode } from 'react';
import { t } from '../../../locales/changes';
import type { ChatProps, SlotProps } from '../../app/feature';
import { lazyDialog, lazyView } from '../../ui/lazy-view';
import { Spinner } from '../../ui/spinner';
import { useChanges, useStepsOf } from './changes-store';

const TurnSummary = lazyView(async () => (await import('./turn-summary')).TurnSummary);
const RestoreDialog = lazyDialog(async () => (await import('./restore-dialog')).RestoreDialog);

export function SummarySlot(props: SlotProps['turnEnd']): ReactNode {
  return useChanges(({ steps }) => steps.size > 0) && <TurnSummary {...props} />;
}

export function QuestionSlot(): ReactNode {
  const question = useChanges((store) => store.question);
  return question && <RestoreDialog key={question.plan.token} {...question} />;
}

export function WorkSlot({ chatId }: ChatProps): ReactNode {
  useStepsOf(chatId);
  const work = useChanges(({ copying, restoring, question }) =>
    copying[chatId] ? 'copying' : restoring && !question && 'restoring',
  );
  if (!work) return null;
  return (
    <p role="status" className="flex items-center gap-2 px-1 text-muted">
      <Spinner />
      {t(work)}
    </p>
  );
}
