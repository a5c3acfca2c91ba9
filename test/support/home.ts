import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { SessionBuilder, type SessionOptions } from './session-builder';

/** All that the app may inherit: what it takes to find programs and the screen, and no keys. */
const INHERITED =
  /^(PATH|PATHEXT|DISPLAY|XAUTHORITY|WAYLAND_DISPLAY|XDG_RUNTIME_DIR|TMPDIR|TEMP|TMP|SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PROGRAMFILES.*)$/i;

const price = (input: number, output: number) => ({ input, output, cacheRead: input / 10, cacheWrite: 0 });
const MODELS = [
  {
    id: 'vision',
    name: 'Scripted Vision',
    input: ['text', 'image'],
    contextWindow: 128_000,
    cost: price(3, 15),
  },
  { id: 'text-only', name: 'Scripted Text', input: ['text'], contextWindow: 64_000, cost: price(1, 2) },
  {
    id: 'reasoning',
    name: 'Scripted Reasoning',
    input: ['text', 'image'],
    reasoning: true,
    contextWindow: 200_000,
    cost: price(5, 25),
  },
];

/** A home folder that nobody has used. Relative paths given to its methods start at `path`. */
export class ScratchHome {
  readonly path: string;
  readonly agentDir: string;
  readonly userData: string;
  /** Where a chat works when no folder is chosen. */
  readonly workFolder: string;

  constructor(name = 'pinyon') {
    this.path = realpathSync.native(mkdtempSync(path.join(os.tmpdir(), `${name}-`)));
    this.agentDir = this.resolve('.pi/agent');
    this.userData = this.resolve('.user-data');
    this.workFolder = this.resolve('Pinyon');
    // Windows finds these through the profile, and fails if they are absent.
    if (process.platform === 'win32') for (const name of ['Local', 'Roaming']) this.folder(`AppData/${name}`);
  }

  /** Electron's switches for an app that lives here. */
  get flags(): string[] {
    return [
      `--user-data-dir=${this.userData}`,
      // Chromium's counterpart of PI_OFFLINE: nothing comes from outside.
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
      '--use-mock-keychain',
    ];
  }

  /** The whole environment for an app or an agent that lives here. */
  get env(): Record<string, string> {
    const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
    return {
      ...(Object.fromEntries(inherited) as Record<string, string>),
      HOME: this.path,
      USERPROFILE: this.path,
      PI_CODING_AGENT_DIR: this.agentDir,
      PI_OFFLINE: '1',
      LANG: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8',
    };
  }

  /** Sets Pi up as a terminal user would have: provider `scripted`, with `vision` as the default model. */
  connect(model: { url: string }, models: object[] = MODELS): this {
    const scripted = { baseUrl: model.url, api: 'openai-completions', apiKey: 'scripted-key', models };
    this.write('.pi/agent/models.json', { providers: { scripted } });
    this.settings({
      defaultProvider: 'scripted',
      defaultModel: 'vision',
      retry: { baseDelayMs: 50 },
    });
    return this;
  }

  /** Sets top-level keys of Pi's settings. */
  settings(changes: object): void {
    const file = '.pi/agent/settings.json';
    this.write(file, { ...(this.exists(file) ? (JSON.parse(this.read(file)) as object) : {}), ...changes });
  }

  resolve(file: string): string {
    return path.resolve(this.path, file);
  }

  folder(name: string): string {
    mkdirSync(this.resolve(name), { recursive: true });
    return this.resolve(name);
  }

  /** Writes text, bytes or JSON, with the folders on the way, and gives the full path. */
  write(file: string, content: string | Uint8Array | object): string {
    this.folder(path.dirname(file));
    const plain = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(this.resolve(file), plain ? content : JSON.stringify(content, null, 2));
    return this.resolve(file);
  }

  read(file: string): string {
    return readFileSync(this.resolve(file), 'utf8');
  }

  exists(file: string): boolean {
    return existsSync(this.resolve(file));
  }

  /** Installs a TypeScript extension for every chat. */
  extension(name: string, source: string): string {
    return this.write(`.pi/agent/extensions/${name}.ts`, source);
  }

  /** Starts a past chat, by default in `workFolder`; `save()` writes it. */
  session({ cwd, ...options }: Partial<SessionOptions> = {}): SessionBuilder {
    return new SessionBuilder(this.agentDir, { cwd: cwd ?? this.folder(this.workFolder), ...options });
  }

  /** The paths of all session files, whoever wrote them. */
  sessionFiles(): string[] {
    const folder = path.join(this.agentDir, 'sessions');
    if (!existsSync(folder)) return [];
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    return names.filter((name) => name.endsWith('.jsonl')).map((name) => path.join(folder, name));
  }

  /** Every file that holds these words, by its path from here. */
  filesWith(words: string): string[] {
    return readdirSync(this.path, { recursive: true, encoding: 'utf8' }).filter((name) => {
      const file = this.resolve(name);
      return existsSync(file) && statSync(file).isFile() && readFileSync(file).includes(words);
    });
  }

  remove(): void {
    rmSync(this.path, { recursive: true, force: true, maxRetries: 5 });
  }
}
