export const PRESETS = ['usual', 'read-only', 'just-chat'] as const;
export type Preset = (typeof PRESETS)[number];

export type Switched = Record<string, boolean>;

/** A preset, and the tools that the user has switched since choosing it. */
export interface ToolChoice {
  preset: Preset;
  switched: Switched;
}

export interface ToolTraits {
  name: string;
  readOnly: boolean;
}

/** What Pi starts with when its settings name no tools. */
export const STARTING_TOOLS = ['read', 'bash', 'edit', 'write'];
export const LOOKING_TOOLS = ['read', 'ls', 'grep', 'find'];
/** These act only through other tools, each of which has its own switch. */
export const REACHING_TOOLS = ['codemode', 'tool_search'];

/** Undefined leaves it to Pi and the extensions. */
export function wishFor(
  { preset, switched }: ToolChoice,
  { name, readOnly }: ToolTraits,
): boolean | undefined {
  if (Object.hasOwn(switched, name)) return switched[name];
  if (preset === 'usual') return undefined;
  if (preset === 'just-chat' || !readOnly) return false;
  return LOOKING_TOOLS.includes(name) || undefined;
}

/** Reads Pi's `defaultTools`: plain names replace the starting tools, then `+name` and `-name` apply in order. */
export function switchedBy(entries: string[] | undefined): Switched {
  if (!entries) return {};
  const changes = entries.filter((entry) => /^[+-]/.test(entry));
  const plain = entries.filter((entry) => !changes.includes(entry));
  const dropped = plain.length > 0 || entries.length === 0 ? STARTING_TOOLS : [];
  return Object.fromEntries([
    ...dropped.map((name) => [name, false] as const),
    ...plain.map((name) => [name, true] as const),
    ...changes.map((entry) => [entry.slice(1), entry.startsWith('+')] as const),
  ]);
}

export function entriesFor(switched: Switched): string[] | undefined {
  const entries = Object.entries(switched).map(([name, on]) => `${on ? '+' : '-'}${name}`);
  return entries.length > 0 ? entries : undefined;
}

/** A preset as far as Pi's own setting can say it, so that terminal Pi follows. */
export function switchesOf(preset: Preset): Switched {
  const wishes = [...new Set([...STARTING_TOOLS, ...LOOKING_TOOLS])].flatMap((name) => {
    const wish = wishFor({ preset, switched: {} }, { name, readOnly: LOOKING_TOOLS.includes(name) });
    return wish === undefined ? [] : [[name, wish] as const];
  });
  return Object.fromEntries(wishes);
}
