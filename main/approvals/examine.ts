// All of approvals that loads only with the first tool call.
import grammar from 'tree-sitter-bash/tree-sitter-bash.wasm?asset';
import runtime from 'web-tree-sitter/web-tree-sitter.wasm?asset';
import type { ApprovalRequest, Consequence } from '../../preload/contract/approval-request';
import type { ToolCall } from '../../rpc-bridge/protocol/gate';
import { evidenceOf } from './evidence';
import { judge, type Circumstances } from './judge/judge';
import type { ParseShell } from './judge/shell/parser';

let parser: Promise<ParseShell> | undefined;

export function shellParser(): Promise<ParseShell> {
  return (parser ??= import('./judge/shell/parser').then(({ loadShellParser }) =>
    loadShellParser({ runtime, grammar }),
  ));
}

export type Question = Omit<ApprovalRequest, 'id'>;

/** What to ask the user about a call; null if it may go ahead. */
export async function examine(
  call: ToolCall,
  circumstances: Omit<Circumstances, 'shellParser'>,
  warningFor: (isAsking: boolean) => Promise<Consequence | null>,
): Promise<Question | null> {
  const { consequences, grant } = await judge(call, { ...circumstances, shellParser });
  const warning = await warningFor(consequences.length > 0);
  if (warning) consequences.push(warning);
  if (consequences.length === 0) return null;
  const evidence = await evidenceOf(call, circumstances.home);
  return { consequences, grant, evidence, fromSubagent: call.fromSubagent };
}
