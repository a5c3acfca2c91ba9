import { readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

export type Environment = Record<string, string | undefined>;

/** Where Pi keeps its sessions, by the same environment variables and settings that Pi reads. */
export class SessionFolders {
  readonly agentFolder: string;
  /** Holds one folder for each working folder, unless a setting says otherwise. */
  readonly root: string;
  readonly #env: Environment;

  constructor(env: Environment) {
    this.#env = env;
    this.agentFolder = resolve(expandHome(env.PI_CODING_AGENT_DIR || '~/.pi/agent'));
    this.root = join(this.agentFolder, 'sessions');
  }

  /** Every folder that may hold sessions, given the working folders known so far. */
  all(workingFolders: Iterable<string>): Set<string> {
    const folders = new Set([this.root, ...subfolders(this.root)]);
    for (const setting of this.#globalSettings()) if (isAbsolute(setting)) folders.add(resolve(setting));
    for (const cwd of workingFolders) for (const folder of this.ownedBy(cwd)) folders.add(folder);
    return folders;
  }

  /** The folders that settings give to one working folder. */
  ownedBy(cwd: string): string[] {
    const own = readSessionSetting(join(cwd, '.pi'));
    return [...this.#globalSettings(), ...(own ? [own] : [])].map((setting) => resolve(cwd, setting));
  }

  /** Where Pi would save a new session that works in `cwd`. */
  forNewSession(cwd: string): string {
    const setting =
      this.#fromEnvironment() ?? readSessionSetting(join(cwd, '.pi')) ?? readSessionSetting(this.agentFolder);
    if (setting) return resolve(cwd, setting);
    return join(this.root, `--${cwd.replace(/^[/\\]/, '').replace(/[/\\:]/g, '-')}--`);
  }

  #globalSettings(): string[] {
    return [this.#fromEnvironment(), readSessionSetting(this.agentFolder)].filter((set) => set !== undefined);
  }

  #fromEnvironment(): string | undefined {
    const folder = this.#env.PI_CODING_AGENT_SESSION_DIR;
    return folder ? expandHome(folder) : undefined;
  }
}

function expandHome(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, () => homedir());
}

function subfolders(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() || entry.isSymbolicLink())
      .map((entry) => join(folder, entry.name));
  } catch {
    return [];
  }
}

function readSessionSetting(folder: string): string | undefined {
  try {
    const text = new TextDecoder().decode(readFileSync(join(folder, 'settings.json')));
    const settings: unknown = JSON.parse(text);
    if (typeof settings !== 'object' || settings === null || !('sessionDir' in settings)) return;
    const { sessionDir } = settings;
    return typeof sessionDir === 'string' && sessionDir ? expandHome(sessionDir) : undefined;
  } catch {
    // Pi too goes on with its defaults when the settings are missing or damaged.
    return undefined;
  }
}
