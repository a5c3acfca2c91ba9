import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { fail } from './run';

/** Something a Linux machine may lack, with the packages that bring it. */
interface Need {
  isMet: () => boolean;
  apt: string[];
  dnf: string[];
  pacman: string[];
  /** Installed when we may, but not worth stopping for. */
  optional?: true;
}

const output = (program: string, ...args: string[]) =>
  spawnSync(program, args, { encoding: 'utf8' }).stdout ?? '';
const succeeds = (program: string, ...args: string[]) => spawnSync(program, args).status === 0;
const onPath = (program: string) =>
  (process.env.PATH ?? '').split(path.delimiter).some((folder) => existsSync(path.join(folder, program)));

/** Ubuntu 24.04 and Debian 13 renamed this package, and the old name is ambiguous there. */
const aptAlsa = () => (output('apt-cache', 'show', 'libasound2t64') ? 'libasound2t64' : 'libasound2');

export const librariesOf = (executable: string): Need => ({
  isMet: () => !output('ldd', executable).includes('not found'),
  get apt() {
    return ['libgtk-3-0', 'libnss3', 'libgbm1', aptAlsa()];
  },
  dnf: ['gtk3', 'nss', 'mesa-libgbm', 'alsa-lib'],
  pacman: ['gtk3', 'nss', 'mesa', 'alsa-lib'],
});

export const virtualDisplay: Need = {
  isMet: () => onPath('Xvfb') && onPath('xauth'),
  apt: ['xvfb', 'xauth'],
  dnf: ['xorg-x11-server-Xvfb', 'xorg-x11-xauth'],
  pacman: ['xorg-server-xvfb', 'xorg-xauth'],
};

export const nativeInput: Need = {
  isMet: () => onPath('xdotool'),
  apt: ['xdotool'],
  dnf: ['xdotool'],
  pacman: ['xdotool'],
};

export const debianPackaging: Need = {
  isMet: () => onPath('dpkg-deb') && onPath('7za'),
  apt: ['dpkg', 'p7zip-full'],
  dnf: ['dpkg', 'p7zip'],
  pacman: ['dpkg', '7zip'],
};

export const fonts: Need = {
  isMet: () => ['zh-cn', 'und-zsye'].every((language) => output('fc-list', `:lang=${language}`) !== ''),
  apt: ['fontconfig', 'fonts-noto-cjk', 'fonts-noto-color-emoji'],
  dnf: ['google-noto-sans-cjk-fonts', 'google-noto-color-emoji-fonts'],
  pacman: ['noto-fonts-cjk', 'noto-fonts-emoji'],
  optional: true,
};

const managers = [
  {
    name: 'apt',
    refresh: ['apt-get', 'update', '-qq'],
    install: ['apt-get', 'install', '-y', '-qq', '--no-install-recommends'],
  },
  { name: 'dnf', refresh: undefined, install: ['dnf', 'install', '-y'] },
  { name: 'pacman', refresh: undefined, install: ['pacman', '-S', '--needed', '--noconfirm'] },
] as const;

/** Installs what this Linux machine lacks if that takes no password; otherwise prints the line that does. */
export function ensureSystemPackages(...needs: Need[]): void {
  if (process.platform !== 'linux') return;
  const missing = needs.filter((need) => !need.isMet());
  if (missing.length === 0) return;
  const blocked = () => missing.some((need) => !need.optional && !need.isMet());

  const manager = managers.find(({ name }) => onPath(name));
  if (!manager) {
    const names = missing.flatMap((need) => need.apt).join(' ');
    if (blocked()) fail(`Install what your system calls these Debian packages, then try again: ${names}`);
    return;
  }

  const install = () => [...manager.install, ...missing.flatMap((need) => need[manager.name])];
  const isRoot = process.getuid?.() === 0;
  if (isRoot || (blocked() && succeeds('sudo', '-n', 'true'))) {
    const asRoot = (command: readonly string[]) =>
      spawnSync(
        isRoot ? 'env' : 'sudo',
        [...(isRoot ? [] : ['env']), 'DEBIAN_FRONTEND=noninteractive', ...command],
        {
          stdio: ['ignore', 'ignore', 'inherit'],
        },
      );
    console.error('Installing the system packages that this machine lacks (first run only)…');
    if (manager.refresh) asRoot(manager.refresh);
    asRoot(install());
  }
  if (!blocked()) return;
  const commands = [manager.refresh, install()].flatMap((command) =>
    command ? `sudo ${command.join(' ')}` : [],
  );
  fail(`Some system packages are missing. Install them with:\n  ${commands.join(' && ')}`);
}
