import type { Consequence, Grant, Level } from '../../../preload/contract/approval-request';
import type { ToolCall } from '../../../rpc-bridge/protocol/gate';
import { Places } from './places';
import { TOOL_READINGS, type ToolContext } from './tools';
import { weigh, type Concern } from './weigh';

export interface Circumstances extends ToolContext {
  /** The chat's folder, which a subagent's own folder may differ from. */
  folder: string;
  dataFolder: string;
  level: Exclude<Level, 'full'>;
  isGranted: (grant: Grant) => boolean;
}

/** With no consequences, the call goes ahead. */
export interface Judgement {
  consequences: Consequence[];
  grant: Grant | null;
}

/** By its name, a shell, an interpreter or a deletion. */
const NEVER_SAVED_TOOL =
  /(^|[^a-z])(bash|sh|zsh|shell|powershell|terminal|cmd|command|exec|execute|eval|evaluate|python|repl|script|delete|remove|rm|drop|destroy|erase|purge|trash)([^a-z]|$)/;

function concernOfTool({ name, source, readOnly }: ToolCall): Concern[] {
  const isKnown = TOOL_READINGS.has(name);
  if (readOnly || (isKnown && source === null)) return [];
  const tool = { kind: 'tool', name, source: source ?? '' } as const;
  // An extension's `bash` has each of its commands judged as well, so a rule for it allows none of them.
  const canBeSaved =
    isKnown || !NEVER_SAVED_TOOL.test(name.replaceAll(/(?<=[a-z])(?=[A-Z])/g, '_').toLowerCase());
  return [{ consequence: tool, grant: canBeSaved ? tool : undefined }];
}

async function concernsOfInput(call: ToolCall, circumstances: Circumstances): Promise<Concern[]> {
  const { folder, home, dataFolder, level } = circumstances;
  try {
    const effects = (await TOOL_READINGS.get(call.name)?.(call, circumstances)) ?? [];
    if (effects.length === 0) return [];
    const { readable, codePaths, agentFolder } = call;
    const places = await Places.around({
      folder,
      home,
      readable,
      codePaths,
      ownFolders: [agentFolder, dataFolder],
    });
    const concerns = await weigh(effects, places);
    // What a rule for a file tool could allow is just what the default level allows.
    return concerns.filter(({ grant }) => level === 'ask' || grant?.kind !== 'tool');
  } catch {
    // A path that no system could open, a command nested too deep, a parser that did not load.
    return [{ consequence: { kind: 'unclear' } }];
  }
}

/** Decides whether a tool call needs a yes, and says why. It looks at the disk, and runs and changes nothing. */
export async function judge(call: ToolCall, circumstances: Circumstances): Promise<Judgement> {
  const concerns = [...(await concernsOfInput(call, circumstances)), ...concernOfTool(call)];
  const open = concerns.filter(({ grant }) => !grant || !circumstances.isGranted(grant));
  const grants = new Set(open.map(({ grant }) => JSON.stringify(grant)));
  return {
    // The card tells all that the call does, also the parts that a rule has settled.
    consequences:
      open.length > 0 ? [...new Set([...open, ...concerns])].map(({ consequence }) => consequence) : [],
    grant: (grants.size === 1 && open[0]?.grant) || null,
  };
}
