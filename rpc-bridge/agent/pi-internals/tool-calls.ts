import type { AgentSession } from '@earendil-works/pi-coding-agent';
import type { Verdict } from '../../protocol/gate';
import type { Pi } from '../host';

export interface PendingTool {
  session: AgentSession;
  name: string;
  input: Record<string, unknown>;
  /** Aborted once nobody waits for the call any longer. */
  signal: AbortSignal;
}

export type AroundTool = <Result>(tool: PendingTool, run: () => Promise<Result>) => Promise<Result>;

type BeforeToolCall = NonNullable<AgentSession['agent']['beforeToolCall']>;
type Tool = AgentSession['agent']['state']['tools'][number];

interface ToolCallStep {
  _beforeToolCall?: (
    this: AgentSession,
    context: Parameters<BeforeToolCall>[0],
    parentCallId?: string,
  ) => ReturnType<BeforeToolCall>;
}

/**
 * Has `check` pass every tool call of every session in this process, nested calls included, after
 * all `tool_call` handlers. It throws if Pi has no such step, so that no agent starts unguarded.
 * An approved call then runs inside `around`.
 */
export function guardTools(pi: Pi, check: (tool: PendingTool) => Promise<Verdict>, around: AroundTool): void {
  const prototype = pi.AgentSession.prototype as unknown as ToolCallStep;
  const { _beforeToolCall: runHandlers } = prototype;
  if (!runHandlers) throw new Error('This version of Pi cannot ask for approval');
  const { watch, endOf } = watchToolRuns(around);
  prototype._beforeToolCall = async function (context, parentCallId) {
    const result = await runHandlers.call(this, context, parentCallId);
    if (result?.block) return result;
    const { name } = context.toolCall;
    const signal = AbortSignal.any(
      [this.agent.signal, endOf(parentCallId)].filter((each) => each !== undefined),
    );
    const verdict = await check({ session: this, name, input: context.args as PendingTool['input'], signal });
    if (!verdict.allowed) return { block: true, reason: verdict.reason };
    const tool = context.context.tools?.find((each) => each.name === name);
    if (tool) watch(tool, this);
    return result;
  };
}

/**
 * Pi announces a tool before its approval, and runs none of a batch until all are decided. So each
 * tool is made to send an empty update at the moment when it really begins.
 */
function watchToolRuns(around: AroundTool): {
  watch: (tool: Tool, session: AgentSession) => void;
  endOf: (callId?: string) => AbortSignal | undefined;
} {
  const watched = new WeakMap<Tool, AgentSession>();
  const running = new Map<string | undefined, AbortController>();
  function watch(tool: Tool, caller: AgentSession): void {
    const isWatched = watched.has(tool);
    watched.set(tool, caller);
    if (isWatched) return;
    const execute = tool.execute.bind(tool);
    tool.execute = async (callId, input, signal, onUpdate, ...rest) => {
      const run = new AbortController();
      running.set(callId, run);
      onUpdate?.({ content: [], details: undefined });
      try {
        const session = watched.get(tool) ?? caller;
        return await around(
          { session, name: tool.name, input: input as PendingTool['input'], signal: signal ?? run.signal },
          () => execute(callId, input, signal, onUpdate, ...rest),
        );
      } finally {
        running.delete(callId);
        run.abort();
      }
    };
  }
  return { watch, endOf: (callId) => running.get(callId)?.signal };
}
