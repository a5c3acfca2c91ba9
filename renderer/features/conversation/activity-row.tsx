import type { ReactNode } from 'react';
import type { LiveTool } from '../../../preload/contract/chat-state';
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

export function ActivityRow({ chatId, row, bodyOf }: ActivityRowProps): ReactNode {
  const open = row.steps.some(({ result }) => !result);
  const tools = useChat(chatId, (chat) => (open ? chat.tools : NO_TOOLS));
  const running = useChat(chatId, (chat) => chat.running && row.last);
  if (row.steps.every(({ entryId }) => !bodyOf(entryId)))
    return <div style={{ height: estimateHeight(row) }} />;

  const steps = row.steps.map(({ callId, name, entryId, result }): ToolStep => {
    const call = bodyOf(entryId)?.parts.find((part) => part.type === 'call' && part.id === callId);
    const step = { callId, name, input: call?.type === 'call' ? call.input : {} };
    // A call that a fault cut off is not taken up again when the chat goes on.
    const isDue = running && entryId === row.steps.at(-1)?.entryId;
    if (!result) return { ...step, ...(tools[callId] ?? { status: isDue ? 'waiting' : 'stopped' }) };
    return { ...step, status: result.ending ? 'failed' : 'done', result: bodyOf(result.id) ?? undefined };
  });
  return (
    <div className="py-1.5">
      <ActivityGroup chatId={chatId} steps={steps} />
    </div>
  );
}
