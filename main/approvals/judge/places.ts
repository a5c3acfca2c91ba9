import { basename, join, relative, resolve, sep } from 'node:path';
import type { Place } from '../../../preload/contract/approval-request';
import { contains, realLocation } from '../../common/disk';
import { setOf } from '../../common/text';
import { isKeynote } from './look-ups';

export interface Surroundings {
  /** The chat's folder. */
  folder: string;
  home: string;
  /** Pi's agent folder and Pinyon's data. */
  ownFolders: string[];
  /** Where code is picked up from: the folders on PATH, and loaded extensions. */
  codePaths: string[];
  /** Free to read wherever they lie: loaded skills, Pi's docs, attached files. */
  readable: string[];
}

const KEY_FOLDERS = setOf('.ssh .gnupg .aws .azure .kube .docker .password-store keychains keyrings gcloud');
const KEY_FILES = setOf(`
  .netrc _netrc .npmrc .pypirc .pgpass .my.cnf .git-credentials .htpasswd .vault-token .s3cfg .boto .dev.vars .envrc .mcp.json
  auth.json mcp.json token.json logins.json key4.db wallet.dat .bash_history .zsh_history`);
const KEY_PATTERNS = [
  /^\.env(?!.*\.(example|sample|template|dist)$)([.-].*)?$/,
  /^id_(rsa|dsa|ecdsa|ed25519)(?!.*\.pub$)/,
  /\.(env|pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|keychain(-db)?|ovpn|tfstate|tfvars)$/,
  /^\.?(credentials?|secrets?|passwords?|api[-_]?keys?)(\.(json|ya?ml|toml|ini|txt|csv|xml|xlsx))?$/,
  /^(client_secret|service[-_]?account).*\.json$/,
];

const STARTUP_FOLDERS = setOf(
  '.pi .git .agents .claude .hg .husky .githooks .vscode launchagents launchdaemons',
);
const STARTUP_FILES = setOf(`
  .profile .bashrc .bash_profile .bash_login .bash_logout .bash_aliases .zshrc .zshenv .zprofile .zlogin .zlogout
  .cshrc .tcshrc .kshrc .xprofile .xinitrc .xsessionrc .pam_environment .gitconfig  config.fish`);
const STARTUP_PATTERN =
  /\/(\.config\/(autostart|systemd|fish|git|environment\.d)|\.github\/workflows|start menu\/programs\/startup)(\/|$)|profile\.ps1$/;
/** Directly in the home folder, these hold every program's settings and sign-ins. */
const HOME_SETTINGS = /^(\.[^.]|library$|appdata$|bin$)/i;

/** Lower case and without the endings that Windows ignores, since those name the same file there. */
function namesIn(path: string): string[] {
  return path
    .toLowerCase()
    .split(sep)
    .map((name) => name.replace(/(?<=.):.+$/, '').replace(/(?<=[^. ])[. ]+$/, ''));
}

function holdsKeys(path: string): boolean {
  const names = namesIn(path);
  const name = names.at(-1) ?? '';
  return (
    names.some((part) => KEY_FOLDERS.has(part)) ||
    KEY_FILES.has(name) ||
    (KEY_PATTERNS.some((pattern) => pattern.test(name)) && !isKeynote(path))
  );
}

function runsLater(path: string): boolean {
  const names = namesIn(path);
  return (
    names.some((part) => STARTUP_FOLDERS.has(part)) ||
    STARTUP_FILES.has(names.at(-1) ?? '') ||
    STARTUP_PATTERN.test(names.join('/'))
  );
}

export type Access = 'list' | 'read' | 'write';

/** Tells what kind of place a path is, after links and `..`. Made anew for each call, since the disk changes. */
export class Places {
  static async around({ folder, home, ownFolders, codePaths, readable }: Surroundings): Promise<Places> {
    const real = (paths: string[]): Promise<string[]> => Promise.all(paths.map((path) => realLocation(path)));
    // Start-up files are often links into a folder of dotfiles, where they go by other names.
    const startupFiles = [...STARTUP_FILES].map((name) => join(home, name));
    return new Places({
      folder: await realLocation(folder),
      home: await realLocation(home),
      ownFolders: await real([...ownFolders, ...startupFiles]),
      codePaths: await real(codePaths),
      readable: await real(readable),
    });
  }

  private constructor(private readonly real: Surroundings) {}

  get folder(): string {
    return this.real.folder;
  }

  async of(path: string, access: Access): Promise<{ place: Place; real: string }> {
    const real = await realLocation(path);
    const place = this.ofReal(real, access);
    if (place !== 'inside' || access === 'list' || this.#isReadable(real, access)) return { place, real };
    // A link named like a guarded file is used as one, wherever it leads.
    const written = resolve(path);
    return { place: holdsKeys(written) ? 'key' : runsLater(written) ? 'startup' : place, real };
  }

  ofReal(path: string, access: Access): Place {
    const { folder, ownFolders, codePaths, readable } = this.real;
    if (access !== 'write' && readable.includes(path)) return 'inside';
    if (access === 'list' ? namesIn(path).some((name) => KEY_FOLDERS.has(name)) : holdsKeys(path))
      return 'key';
    if (this.#isReadable(path, access)) return 'inside';
    if (
      ownFolders.some((own) => contains(own, path)) &&
      (access !== 'list' || !STARTUP_FILES.has(basename(path)))
    )
      return 'startup';
    if (access !== 'list' && runsLater(path)) return 'startup';
    if (!contains(folder, path)) return 'outside';
    if (access === 'write' && codePaths.some((code) => contains(code, path))) return 'startup';
    return access !== 'list' && this.#isHomeSetting(path) ? 'startup' : 'inside';
  }

  /** A search passes over a project's own settings all the time; it is the user's that may hold keys. */
  ofSearched(path: string): Place {
    const place = this.ofReal(path, 'read');
    const isPersonal = (): boolean =>
      this.#isHomeSetting(path) || this.real.ownFolders.some((own) => contains(own, path));
    return place === 'startup' && !isPersonal() ? 'inside' : place;
  }

  #isReadable(path: string, access: Access): boolean {
    return access !== 'write' && this.real.readable.some((readable) => contains(readable, path));
  }

  /** Someone who chose a folder within these, such as a cloud drive under Library, means to work there. */
  #isHomeSetting(path: string): boolean {
    const { folder, home } = this.real;
    const [first = ''] = relative(home, path).split(sep);
    return contains(folder, home) && contains(home, path) && HOME_SETTINGS.test(first);
  }
}
