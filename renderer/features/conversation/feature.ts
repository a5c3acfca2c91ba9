import type { Feature } from '../../app/feature';
import { whenIdle } from '../../app/when-idle';
import { announceAnswers } from './announce-answers';
import { Conversation, Transcript } from './conversation';
import { CopyMessage } from './copy-message';
import { ProblemNotice } from './problem-notice';

export const feature: Feature = {
  slots: {
    chat: [{ order: 20, View: Conversation }],
    aboveComposer: [{ order: 10, View: ProblemNotice }],
    messageActions: [{ order: 10, View: CopyMessage }],
  },
  start() {
    announceAnswers();
    whenIdle(Transcript.preload);
    whenIdle(async () => (await import('./rehearsal')).rehearseConversation());
  },
};
