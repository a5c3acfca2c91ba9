import type { AgentSession, ToolInfo } from '@earendil-works/pi-coding-agent';
import { toolsService, type Briefing, type ListedTool } from '../../protocol/abilities';
import {
  entriesFor,
  LOOKING_TOOLS,
  REACHING_TOOLS,
  STARTING_TOOLS,
  switchedBy,
  wishFor,
  type ToolChoice,
  type ToolTraits,
} from '../../protocol/tool-choice';
import { withAudience } from '../audience';
import { extensionAt } from '../extension-names';
import type { AgentFeature } from '../host';
import { JsonFile } from '../json-file';
import { settingsPath } from '../pi-folders';
import { limitActiveTools } from '../pi-internals/active-tools';
import { hasBash } from '../surroundings';
import { originOf } from '../tool-origin';
import { findWithRipgrep } from './find-tool';
import { editSettings, type PiSettings } from './pi-files';

const SERVER_WARNING = 'MCP servers need attention';

/** A child serves one chat, so its choice also binds the subagents and sessions that its extensions make. */
let choice: ToolChoice = { preset: 'usual', switched: {} };

function traitsOf(name: string, { source, readOnly }: ReturnType<typeof originOf>): ToolTraits {
  const isHarmless = source === null && [...LOOKING_TOOLS, ...REACHING_TOOLS].includes(name);
  return { name, readOnly: readOnly || isHarmless };
}

export function isSwitchedOff(call: { name: string } & ReturnType<typeof originOf>): boolean {
  return wishFor(choice, traitsOf(call.name, call)) === false;
}

const isIndirect = ({ exposure }: ToolInfo): boolean => exposure === 'codemode' || exposure === 'deferred';
const wishOf = (tool: ToolInfo): boolean | undefined => wishFor(choice, traitsOf(tool.name, originOf(tool)));

/** Keeps the tools that the model is offered in step with the user's choice. The gate refuses the rest. */
export const toolSwitches: AgentFeature = (host) => {
  const { pi } = host;
  /** Tools that Pi or an extension wanted active while they were off. */
  const held = new Set<string>();
  /** Tools that are active only because of the choice. */
  let added: string[] = [];
  let sentPrompt: string | undefined;

  function offered(session: AgentSession): ToolInfo[] {
    const lacking = [
      process.platform !== 'win32' && 'powershell',
      !hasBash(pi, session.settingsManager) && 'bash',
    ];
    return session
      .getAllTools()
      .filter(({ name, exposure }) => exposure !== 'hidden' && !lacking.includes(name));
  }

  function startsActive(session: AgentSession, tool: ToolInfo): boolean {
    if (tool.name === 'powershell') return !hasBash(pi, session.settingsManager);
    if (STARTING_TOOLS.includes(tool.name)) return true;
    const isBase = tool.sourceInfo.path === `builtin:${tool.name}` && !REACHING_TOOLS.includes(tool.name);
    return !isBase && !isIndirect(tool) && session.getToolDefinition(tool.name)?.defaultActive !== false;
  }

  /** MCP tools are reached through codemode or tool search. With one off the other stands in, and else they are declared. */
  function standIns(tools: ToolInfo[], wanted: string[]): string[] {
    const reaching = tools.filter(({ name }) => REACHING_TOOLS.includes(name));
    const asked = reaching.filter(({ name }) => wanted.includes(name));
    if (asked.length === 0 || asked.some((tool) => wishOf(tool) !== false)) return [];
    const other = reaching.find((tool) => wishOf(tool) !== false);
    const indirect = tools.filter(isIndirect);
    const hasServers = indirect.length > 0 || held.has('codemode') || held.has('tool_search');
    return other && hasServers ? [other.name] : indirect.map(({ name }) => name);
  }

  function follow(): void {
    const { session } = host.runtime();
    const tools = offered(session);
    const wanted = [...session.getActiveToolNames().filter((name) => !added.includes(name)), ...held];
    const chosen = tools.filter((tool) => wishOf(tool) && !isIndirect(tool)).map(({ name }) => name);
    added = [...chosen, ...standIns(tools, wanted)].filter((name) => !wanted.includes(name));
    held.clear();
    session.setActiveToolsByName([...wanted, ...added]);
    for (const name of added) held.delete(name);
  }

  /** A session file records the tools of its last request, which an earlier choice may have cut down. */
  function restoreUsual(): void {
    const { session } = host.runtime();
    const tools = offered(session);
    const usual = tools.filter((tool) => startsActive(session, tool)).map(({ name }) => name);
    session.setActiveToolsByName([...session.getActiveToolNames(), ...usual]);
  }

  function list(): ListedTool[] {
    const { session } = host.runtime();
    const active = session.getActiveToolNames();
    const tools = offered(session);
    return tools.map((tool) => {
      const { name, description } = tool;
      const origin = originOf(tool);
      const { source } = origin;
      const reachesServers =
        REACHING_TOOLS.includes(name) &&
        tools.some(({ exposure }) => exposure === (name === 'codemode' ? name : 'deferred'));
      return {
        ...traitsOf(name, origin),
        label: session.getToolDefinition(name)?.label ?? name,
        description,
        source: source === tool.sourceInfo.path ? extensionAt(source).name : source,
        on: isIndirect(tool) ? wishOf(tool) !== false : active.includes(name),
        usual: isIndirect(tool) || reachesServers || startsActive(session, tool),
      };
    });
  }

  function briefing(): Briefing {
    const { session } = host.runtime();
    return {
      systemPrompt: sentPrompt ?? withAudience(session.systemPrompt),
      asSent: sentPrompt !== undefined,
      tools: session.agent.state.tools.map(({ name, description }) => ({ name, description })),
    };
  }

  function defaults() {
    const { content, fault } = new JsonFile<PiSettings>(settingsPath(pi));
    return {
      switched: switchedBy(Array.isArray(content.defaultTools) ? content.defaultTools : undefined),
      fault,
    };
  }

  limitActiveTools(pi, (session, names) => {
    if (choice.preset === 'usual' && Object.keys(choice.switched).length === 0) return names;
    const off = session.getAllTools().flatMap((tool) => (wishOf(tool) === false ? [tool.name] : []));
    for (const name of names) if (off.includes(name)) held.add(name);
    return names.filter((name) => !off.includes(name));
  });
  host.onBind(restoreUsual);

  // Pi's own words for this send the reader to a terminal command, and may quote a key.
  host.onBind(({ uiContext }) => {
    if (!uiContext) return;
    const notify = uiContext.notify.bind(uiContext);
    uiContext.notify = (message, type) =>
      String(message).startsWith(SERVER_WARNING)
        ? emit('serversNeedAttention', undefined)
        : notify(message, type);
  });

  const emit = host.side.serve(toolsService, {
    apply({ preset, switched = defaults().switched }) {
      choice = { preset, switched };
      sentPrompt = undefined;
      follow();
    },
    list: () => ({ tools: list(), choice }),
    briefing,
    defaults,
    saveDefaults: (switched) =>
      editSettings(pi, 'user', '', (file) => file.set(['defaultTools'], entriesFor(switched))),
  });

  return {
    name: 'pinyon-tools',
    hidden: true,
    factory(api) {
      let beforeMove: string[] = [];
      api.on('session_start', (_, { cwd }) => {
        sentPrompt = undefined;
        const find = api.getAllTools().find(({ name }) => name === 'find');
        if (find?.sourceInfo.source === 'builtin') api.registerTool(findWithRipgrep(pi, cwd));
        follow();
      });
      api.on('before_agent_start', follow);
      api.on('turn_start', (_, context) => void (sentPrompt = context.getSystemPrompt()));
      // The choice belongs to the chat, while Pi would bring back the tools of the branch.
      api.on('session_before_tree', () => void (beforeMove = api.getActiveTools()));
      api.on('session_tree', () => api.setActiveTools([...api.getActiveTools(), ...beforeMove]));
    },
  };
};
