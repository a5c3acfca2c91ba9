import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Body, OutlineEntry } from '../../../preload/contract/transcript';
import { shownChat } from '../../app/chat-store';
import type { ChatProps } from '../../app/feature';
import { ActivityGroup } from '../activity/activity-group';
import type { ToolStep } from '../activity/tool-step';
import { AnswerRow } from './answer-row';
import { isActive } from './is-active';
import { QuestionRow } from './question-row';
import { rowsOf } from './rows';
import { Transcript } from './transcript';

const TEXT = '## A\n\nB **c** `d` *e*.\n\n- F\n\n```\ng\n```\n\n| H |\n|---|\n| I |\n\nJ';
const QUESTION: OutlineEntry = { id: 'question', parentId: null, kind: 'user', time: 0, length: 1 };
const ANSWER: OutlineEntry = { id: 'answer', parentId: QUESTION.id, kind: 'assistant', time: 0, length: 1 };

function Sample({ chatId, text }: ChatProps & { text: string }): ReactNode {
  const body: Body = { parts: [{ type: 'text', text }] };
  const step: ToolStep = { callId: '', name: 'read', input: { path: 'a' }, status: 'done', result: body };
  return (
    <>
      <Transcript chatId={chatId} rows={rowsOf([QUESTION, ANSWER], false)} onlyEnd={false} />
      <QuestionRow chatId={chatId} entry={QUESTION} body={body} />
      <ActivityGroup chatId={chatId} steps={[step]} />
      <AnswerRow chatId={chatId} entry={ANSWER} body={body} closesTurn />
    </>
  );
}

/** The first conversation drawn pays for compiling its views and finding its fonts, so one is laid out and never painted. */
export function rehearseConversation(): void {
  const chat = shownChat();
  if (!chat?.blank || isActive(chat)) return;
  const stage = document.body.appendChild(document.createElement('div'));
  const root = createRoot(stage);
  // V8 compiles a pattern once for Latin text and once for all other text.
  for (const text of [TEXT, TEXT.replaceAll(/[A-Z]/g, '字')]) {
    flushSync(() => root.render(<Sample chatId={chat.id} text={text} />));
    stage.getBoundingClientRect();
  }
  root.unmount();
  stage.remove();
}
