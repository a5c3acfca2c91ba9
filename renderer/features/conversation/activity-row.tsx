import type { ReactNode } from 'react';
import type { ChatState, LiveTool } from '../../../preload/contract/chat-state';
import type { Body } from '../../../preload/contract/transcript';
import { useChat } from '../../app/chat-store';
import type { ChatProps } from '../../app/feature';
import { ActivityGroup } from '../activity/activity-group';
import type { ToolStep } from '../activity/tool-step';
import { estimateHeight, type Row } from './rows';

const NO_TOOLS: Record<string, LiveTool> = {};

interface ActivityRowProps extends ChatProps {
  row: Extract<Row, { kind: 'activity' }>;
  bodyOf: (entryId: string) => Body | null | undefined;
}

/** Only the calls of this agent's newest message will run. One that a fault cut off is not taken up again. */
function isAtCall({ running, streaming, recent }: ChatState, callId?: string): boolean {
  const parts = running ? (streaming ?? recent.at(-1))?.parts : undefined;
  return parts?.some((part) => part.type === 'call' && part.id === callId) ?? false;
}

export function ActivityRow({ chatId, row, bodyOf }: ActivityRowProps): ReactNode {
  const open = row.steps.some(({ result }) => !result);
  const tools = useChat(chatId, (chat) => (open ? chat.tools : NO_TOOLS));
  const latest = row.steps.at(-1);
  const isAtWork = useChat(chatId, (chat) => row.last && isAtCall(chat, latest?.callId));
  if (row.steps.every(({ entryId }) => !bodyOf(entryId)))
    return <div style={{ height: estimateHeight(row) }} />;

  const steps = row.steps.map(({ callId, name, entryId, result }): ToolStep => {
    const call = bodyOf(entryId)?.parts.find((part) => part.type === 'call' && part.id === callId);
    const step = { callId, name, input: call?.type === 'call' ? call.input : {} };
    const isDue = isAtWork && entryId === latest?.entryId;
    if (!result) return { ...step, ...(tools[callId] ?? { status: isDue ? 'waiting' : 'stopped' }) };
    return { ...step, status: result.ending ? 'failed' : 'done', result: bodyOf(result.id) ?? undefined };
  });
  return (
    <div className="py-1.5">
      <ActivityGroup chatId={chatId} steps={steps} />
    </div>
  );
}
