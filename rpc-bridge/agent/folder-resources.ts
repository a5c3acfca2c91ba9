import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import type { FolderResource } from '../protocol/extensions';

const Package = z.union([z.string(), z.object({ source: z.string() }).transform(({ source }) => source)]);
const Settings = z.looseObject({
  extensions: z.array(z.string()).optional(),
  packages: z.array(Package).optional(),
});
const Servers = z.object({ mcpServers: z.record(z.string(), z.unknown()) });

export function readJson(file: string): unknown {
  return JSON.parse(new TextDecoder().decode(readFileSync(file)));
}

function orElse<Value>(read: () => Value, fallback: Value): Value {
  try {
    return read();
  } catch {
    return fallback;
  }
}

function namesIn(folder: string): string[] {
  return orElse(() => readdirSync(folder), []);
}

/** Pi looks for these in every folder above too. Those in the home folder are the user's own. */
function sharedSkills(folder: string): string[] {
  const isHome = folder === orElse(() => realpathSync(homedir()), '');
  const own = isHome ? [] : namesIn(join(folder, '.agents', 'skills'));
  return dirname(folder) === folder ? own : [...own, ...sharedSkills(dirname(folder))];
}

/** What Pi would load from a folder once it is trusted. Nothing of it is run to find out. */
export function folderResources(folder: string): FolderResource[] {
  const at = (name: string): string => join(folder, '.pi', name);
  const present = (...names: string[]): string[] => names.filter((name) => existsSync(at(name)));
  const settings = orElse(() => Settings.parse(readJson(at('settings.json'))), null);
  const { extensions = [], packages = [], ...otherSettings } = settings ?? {};
  const servers = orElse(
    () => Object.keys(Servers.parse(readJson(at('mcp.json'))).mcpServers),
    present('mcp.json'),
  );
  const all: FolderResource[] = [
    {
      kind: 'extensions',
      names: [...namesIn(at('extensions')), ...extensions.filter((one) => !/^[-!]/.test(one))],
    },
    { kind: 'packages', names: packages },
    { kind: 'servers', names: servers },
    { kind: 'settings', names: settings ? Object.keys(otherSettings) : present('settings.json') },
    { kind: 'instructions', names: present('SYSTEM.md', 'APPEND_SYSTEM.md') },
    { kind: 'skills', names: [...namesIn(at('skills')), ...sharedSkills(folder)] },
    { kind: 'prompts', names: namesIn(at('prompts')) },
    { kind: 'themes', names: namesIn(at('themes')) },
  ];
  return all.filter(({ names }) => names.length > 0);
}
