/** Pi's terminal commands and the action that each leads to. */
export const PLACES = {
  new: 'new-chat',
  model: 'choose-model',
  thinking: 'choose-thinking',
  compact: 'compact',
  tree: 'open-map',
  name: 'rename-chat',
  resume: 'search-chats',
  copy: 'copy-last-answer',
  export: 'export-chat',
  import: 'import-chat',
  fork: 'fork-chat',
  clone: 'clone-chat',
  session: 'show-usage',
  login: 'connect-model',
  logout: 'manage-models',
  'scoped-models': 'manage-models',
  mcp: 'servers',
  reload: 'reload-extensions',
  trust: 'trusted-folders',
  settings: 'settings',
  hotkeys: 'palette',
  quit: 'quit',
} as const;

export type AppCommand = keyof typeof PLACES;

const WITHOUT_PLACE = new Set([
  'share',
  'bug',
  'changelog',
  'debug',
  'radius',
  'arminsayshi',
  'dementedelves',
]);
const TAKES_WORDS = new Set<AppCommand>(['model', 'thinking', 'compact', 'name']);

export type Typed =
  | { kind: 'message' }
  | { kind: 'shell'; command: string; private: boolean }
  /** `leftover` is text that the action has no use for. */
  | { kind: 'action'; name: AppCommand; argument?: string; leftover: string }
  | { kind: 'terminal-only'; name: string };

export function isAppCommand(name: string): name is AppCommand {
  return Object.hasOwn(PLACES, name);
}

/** What sending this text means. Extension commands, skills and templates are messages: Pi deals with them. */
export function readTyped(draft: string): Typed {
  const text = draft.trim();
  // A pasted Markdown picture starts with ! too.
  const bangs = /^!(?!\[[^\]]*\]\()!?/.exec(text)?.[0];
  if (bangs) return { kind: 'shell', command: text.slice(bangs.length).trim(), private: bangs === '!!' };
  const [, word = '', rest = ''] = /^\/(\S+)\s*(.*)$/s.exec(text) ?? [];
  const name = word.toLowerCase();
  if (WITHOUT_PLACE.has(name)) return { kind: 'terminal-only', name };
  if (!isAppCommand(name)) return { kind: 'message' };
  return TAKES_WORDS.has(name)
    ? { kind: 'action', name, argument: rest || undefined, leftover: '' }
    : { kind: 'action', name, leftover: rest };
}
