import type { Grant } from '../../../preload/contract/approval-request';
import { OFFICE_TOOLS } from '../../../preload/contract/file-tools';
import type { ToolCall } from '../../../rpc-bridge/protocol/gate';
import { statOf } from '../../common/disk';
import { lookalikes } from './look-ups';
import { UNCLEAR, type Effect } from './effect';
import { locationOf } from '../../common/tool-path';
import { anyName } from './programs/search';
import type { ParseShell } from './shell/parser';
import { effectsOfStatement } from './shell/trace';

export interface ToolContext {
  home: string;
  shellParser: () => Promise<ParseShell>;
}

type ToolReading = (call: ToolCall, context: ToolContext) => Promise<Effect[]>;

/** The place that Pi's file tools take a `path` for. */
export function pathOf({ input: { path = '.' }, cwd }: ToolCall, home: string): string {
  if (typeof path !== 'string') throw new Error('The path is not text');
  return locationOf(path, cwd, home);
}

async function existingPathsOf(call: ToolCall, home: string): Promise<string[]> {
  const path = pathOf(call, home);
  return [...new Set([path, ...(await lookalikes(path))])];
}

function looksAt(verb: 'read' | 'list'): ToolReading {
  return async (call, { home }) =>
    (await existingPathsOf(call, home)).map((path) => ({ kind: 'file', verb, path }));
}

function grantFor({ name }: ToolCall, path: string): Grant | undefined {
  // A wildcard would hand a file named `-delete` to a command as an option.
  return /(^|[/\\])-[^/\\]*$/.test(path) ? undefined : { kind: 'tool', name, source: '' };
}

async function writing(call: ToolCall, path: string): Promise<Effect> {
  return {
    kind: 'file',
    verb: (await statOf(path)) ? 'change' : 'create',
    path,
    grant: grantFor(call, path),
  };
}

const officeWork: ToolReading = async (call, { home }) => {
  // An extension's tool of the same name takes other input, and asks as any extension's tool does.
  if (call.source !== null) return [];
  const { filesOf } = await import('../../office/plan');
  const { reads, writes } = await filesOf(call.name, call.input, (path) => locationOf(path, call.cwd, home));
  return [
    ...reads.map((path): Effect => ({ kind: 'file', verb: 'read', path })),
    ...(await Promise.all(writes.map((path) => writing(call, path)))),
  ];
};

/** What each of Pi's and Pinyon's own tools does. One that is missing here asks every time. */
export const TOOL_READINGS = new Map<string, ToolReading>(
  Object.entries({
    read: looksAt('read'),
    ls: looksAt('list'),
    find: async (call, context) =>
      /^[/~]|\.\./.test(String(call.input.pattern)) ? [UNCLEAR] : looksAt('list')(call, context),
    grep: async (call, { home }) => {
      const included =
        typeof call.input.glob === 'string' ? anyName([call.input.glob.replace(/^\*\*\//, '')]) : null;
      const skips = (name: string, isFolder: boolean): boolean => !isFolder && included?.(name) === false;
      return (await existingPathsOf(call, home)).map((path) => ({
        kind: 'search',
        path,
        followsLinks: false,
        skips,
      }));
    },
    edit: async (call, { home }) =>
      (await existingPathsOf(call, home)).map((path) => ({
        kind: 'file',
        verb: 'change',
        path,
        grant: grantFor(call, path),
      })),
    write: async (call, { home }) => [await writing(call, pathOf(call, home))],
    ...Object.fromEntries(OFFICE_TOOLS.map((name) => [name, officeWork])),
    bash: async ({ input: { command }, cwd }, { home, shellParser }) => {
      if (typeof command !== 'string') return [UNCLEAR];
      const effects = await effectsOfStatement((await shellParser())(command), cwd, home);
      // A subagent may stand in another folder, which a bare `ls` would list.
      return [{ kind: 'file', verb: 'list', path: cwd }, ...effects];
    },
    powershell: async () => [{ kind: 'run', purpose: 'script', name: 'PowerShell' }, UNCLEAR],
    // These reach files only through other tools, each of which comes here in its turn.
    codemode: async () => [],
    tool_search: async () => [],
  } satisfies Record<string, ToolReading>),
);
