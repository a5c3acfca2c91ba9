import { FILE_TOOLS } from '../../preload/contract/file-tools';
import type { ToolCall } from '../../rpc-bridge/protocol/gate';
import { shellParser } from '../approvals/examine';
import { UNCLEAR, type FileEffect } from '../approvals/judge/effect';
import { TOOL_READINGS } from '../approvals/judge/tools';
import { statOf, entryAt, realLocation, locationOfLink } from '../common/disk';
import type { Reach } from './store-service';

/** These change the file that they name and nothing else, so what else changes meanwhile is not their doing. */
const EXACT_TOOLS = new Set<string>(FILE_TOOLS);

async function placesOf({ verb, path }: FileEffect): Promise<string[]> {
  if (!(await entryAt(path))?.isSymbolicLink()) return [await realLocation(path)];
  const link = await locationOfLink(path);
  return verb === 'delete' || verb === 'move' ? [link] : [link, await realLocation(path)];
}

/** What a call may change; null only if it is known to change nothing. */
export async function reachOf(call: ToolCall, home: string): Promise<Reach | null> {
  const reading = TOOL_READINGS.get(call.name);
  if (call.readOnly && !reading) return null;
  const effects = await (reading?.(call, { home, shellParser }) ?? Promise.resolve([UNCLEAR])).catch(() => [
    UNCLEAR,
  ]);
  const isOwn = call.source === null;
  const reach: Reach = { named: [], handed: [], wide: !isOwn && !call.readOnly };
  for (const effect of effects) {
    if (effect.kind === 'search') continue;
    if (effect.kind !== 'file') {
      reach.wide = true;
    } else if (effect.verb === 'use') {
      if ((await statOf(effect.path))?.isFile()) reach.handed.push(await realLocation(effect.path));
    } else if (effect.verb !== 'read' && effect.verb !== 'list') {
      reach.named.push(...(await placesOf(effect)));
      reach.wide ||= !EXACT_TOOLS.has(call.name);
    }
  }
  return reach.wide || reach.named.length + reach.handed.length > 0 ? reach : null;
}
