import { SquareTerminal } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../locales/activity';
import { Spinner } from '../../ui/spinner';
import { clip } from './clip';
import { Output } from './output';
import { CARD, NoOutput } from './step-details';

interface CommandCardProps {
  command: string;
  output: string;
  exitCode?: number;
  running?: boolean;
  cancelled?: boolean;
}

/** A command that the user typed after `!`. */
export function CommandCard({
  command,
  output,
  exitCode,
  running = false,
  cancelled,
}: CommandCardProps): ReactNode {
  return (
    <div role="group" aria-label={t('yourCommand')} className={CARD}>
      <div className="flex items-start gap-2 px-3 py-2 text-muted">
        <span className="flex h-5 items-center">
          {running ? <Spinner size={15} /> : <SquareTerminal size={15} aria-hidden />}
        </span>
        <code className="min-w-0 flex-1 text-xs/5 whitespace-pre-wrap text-ink wrap-anywhere select-text">
          {clip(command, 200, 'start')}
        </code>
        {running ? (
          t('running')
        ) : cancelled ? (
          <span className="text-warning">{t('stopped')}</span>
        ) : exitCode ? (
          <span className="text-danger">{t('failedWithCode', { code: String(exitCode) })}</span>
        ) : null}
      </div>
      {output.trim() === '' ? <NoOutput yet={running} /> : <Output text={output} keep="end" />}
    </div>
  );
}
