import { File, Folder, type LucideIcon } from 'lucide-react';
import { t } from '../../../locales/commands';
import { commandsApi } from './commands-store';
import { mentionOf, type Token } from './completion';
import { hasAction } from './run-typed';
import { isAppCommand, PLACES, readTyped } from './typed';

export interface Suggestion {
  /** What the query is matched against first. */
  name: string;
  label: string;
  note: string;
  tag?: string;
  icon?: LucideIcon;
  insert: string;
  /** Choosing it leads straight to its place in the app. */
  runs?: boolean;
}

function command(name: string, note: string): Suggestion {
  return { name, label: `/${name}`, note, insert: `/${name} ` };
}

export function appCommands(): Suggestion[] {
  return Object.keys(PLACES)
    .filter(isAppCommand)
    .filter((name) => hasAction(PLACES[name]))
    .map((name) => ({ ...command(name, t(`/${name}`)), runs: true }));
}

export async function loadSuggestions(
  chatId: string,
  kind: Token['kind'],
  under: string,
): Promise<Suggestion[]> {
  if (kind === 'command') {
    const all = await commandsApi.list({ chatId });
    const listed = (builtIn: boolean): Suggestion[] =>
      all
        // As in Pi's terminal, its own command wins over one of the same name.
        .filter((one) => one.builtIn === builtIn && readTyped(`/${one.name}`).kind === 'message')
        .map(({ name, description, source }) => ({
          ...command(name, description),
          tag: t(`source.${source}`),
        }));
    return [...listed(false), ...appCommands(), ...listed(true)];
  }
  return (await commandsApi.files({ chatId, under })).map((path) => {
    const isFolder = path.endsWith('/');
    const parts = (under + path).split('/').filter(Boolean);
    const name = parts.pop() ?? '';
    return {
      name,
      label: name,
      note: parts.join('/'),
      icon: isFolder ? Folder : File,
      insert: mentionOf(under + path),
    };
  });
}
