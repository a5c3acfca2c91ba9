import type { ReactNode } from 'react';
import { t } from '../../../locales/failures';
import type { Problem } from '../../../preload/contract/chat-state';
import { chatsApi, useChat } from '../../app/chat-store';
import type { ChatProps } from '../../app/feature';
import { runAction } from '../../app/features';
import { Button } from '../../ui/button';
import { DismissButton, Notice, type Tone } from '../../ui/notice';
import { useModelName } from '../models/models-store';

interface Telling {
  tone: Tone;
  message: string;
  next?: { label: string; run: () => unknown };
}

export function ProblemNotice({ chatId }: ChatProps): ReactNode {
  const problem = useChat(chatId, (chat) => chat.problem);
  const model = useChat(chatId, (chat) => chat.model);
  const modelName = useModelName();
  if (!problem) return null;
  const { tone, message, next } = tell(problem, chatId, model ? modelName(model) : '');
  return (
    <div role="alert">
      <Notice tone={tone} message={message} details={problem.details}>
        {next && (
          <Button small onClick={() => void next.run()}>
            {next.label}
          </Button>
        )}
        {problem.kind === 'agent-failed-to-start' && (
          <Button small look="quiet" onClick={() => runAction('extensions')}>
            {t('showExtensions')}
          </Button>
        )}
        {tone !== 'error' && <DismissButton onClick={() => void chatsApi.dismissProblem({ chatId })} />}
      </Notice>
    </div>
  );
}

function tell(problem: Problem, chatId: string, model: string): Telling {
  const restart = (): Promise<void> => chatsApi.restartAgent({ chatId });
  switch (problem.kind) {
    case 'agent-hung':
      return { tone: 'error', message: t('agentHung'), next: { label: t('restartPi'), run: restart } };
    case 'agent-cannot-write':
    case 'agent-ended': {
      const run = problem.interrupted ? () => chatsApi.resume({ chatId }) : restart;
      const message = t(problem.kind === 'agent-ended' ? 'agentEnded' : 'agentCannotWrite');
      return { tone: 'error', message, next: { label: t('continue'), run } };
    }
    case 'agent-failed-to-start':
      return {
        tone: 'error',
        message: t('agentFailedToStart'),
        next: { label: t('tryAgain'), run: restart },
      };
    case 'model-replaced': {
      const next = { label: t('chooseModel'), run: () => runAction('choose-model') };
      return { tone: 'warning', message: t('modelReplaced', { model }), next };
    }
    case 'compaction-failed': {
      if (/nothing to compact|already compacted/i.test(problem.details))
        return { tone: 'info', message: t('nothingToCompact') };
      const next = { label: t('chooseModel'), run: () => runAction('choose-model') };
      return { tone: 'warning', message: t('compactionFailed'), next };
    }
  }
}
