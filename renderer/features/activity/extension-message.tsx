import { Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../locales/activity';
import { textOf } from '../../../preload/contract/body-of';
import type { Body } from '../../../preload/contract/transcript';
import { Markdown } from '../markdown/markdown';
import { capitalised, inWords } from './describe';
import { Output } from './output';
import { Pictures } from './step-details';

/** A message that an extension asked to show. Like Pi's terminal, it takes the text for Markdown. */
export function ExtensionMessage({ message }: { message: Body }): ReactNode {
  const text = textOf(message);
  const name = capitalised(inWords(message.customType ?? '')) || t('extension');
  return (
    <div role="group" aria-label={name} className="overflow-hidden rounded-xl border">
      <p title={t('extension')} className="flex items-center gap-2 px-3 pt-2.5 pb-1 text-sm text-muted">
        <Puzzle size={15} aria-hidden />
        <span className="truncate">{name}</span>
      </p>
      {text.includes('\x1b') ? (
        <Output text={text} keep="start" />
      ) : (
        <div className="px-3 pb-2.5 [--prose-size:0.875rem]">
          <Markdown text={text} />
        </div>
      )}
      <Pictures body={message} />
    </div>
  );
}
