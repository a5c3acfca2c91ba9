import type { ToolInfo } from '@earendil-works/pi-coding-agent';
import type { ToolCall } from '../protocol/gate';

/** `name` stands for the source of a tool that Pi does not list. */
export function originOf(tool: ToolInfo | undefined, name = ''): Pick<ToolCall, 'source' | 'readOnly'> {
  const { source, path = name } = tool?.sourceInfo ?? {};
  const server = path === 'builtin:mcp' && (tool?.namespace?.aliases?.[0] ?? 'MCP');
  return {
    source: server || (source === 'builtin' || source === 'inline' ? null : path),
    readOnly: tool?.annotations?.readOnlyHint === true,
  };
}
