import { basename } from 'node:path';
import type { Purpose } from '../../../../preload/contract/approval-request';
import { entryAt, under } from '../../../common/disk';
import { setOf } from '../../../common/text';
import type { Effect } from '../effect';
import { onFiles, optionsOf, type Invocation } from './invocation';

const ADMIN = setOf('sudo doas su pkexec runas');
const ERASERS = setOf(
  'rm rmdir unlink shred srm wipe trash trash-put rimraf del erase rd dd truncate mkfs diskutil',
);
const WRAPPERS = setOf('env time timeout nice nohup command exec');
const STOPPERS = setOf('kill pkill killall taskkill shutdown reboot halt poweroff');
const NETWORK = setOf(
  'curl wget ssh scp sftp ftp rsync rclone nc ncat netcat socat telnet ping dig nslookup',
);
/** Shells, interpreters and whatever else runs the code or command that it is handed. */
const INTERPRETERS = setOf(`
  sh bash zsh dash ash ksh mksh csh tcsh fish nu xonsh elvish busybox toybox pwsh powershell cmd wsl eval exec
  source . python pypy py ipython jupyter node nodejs deno bun tsx ts-node zx perl ruby irb php lua luajit tclsh wish
  expect r rscript julia java jshell groovy kotlin scala swift ghci runghc guile racket sbcl elixir erl octave
  osascript cscript wscript awk gawk mawk nawk sqlite psql mysql duckdb npx pnpx bunx uvx pipx pi electron`);
/** These run other programs or write where no argument shows it, so that allowing one would allow anything. */
const NEVER_SAVED = setOf(`
  env xargs find fd fdfind parallel time timeout nice ionice nohup setsid stdbuf watch command builtin chroot unshare
  nsenter flock script strace ltrace gdb lldb caffeinate arch taskset xvfb-run xcrun screen tmux sed ed ex vi vim nvim
  emacs less more man open xdg-open gio start at crontab launchctl systemctl systemd-run schtasks reg defaults security
  alias trap set shopt enable hash read printf pushd popd let mapfile readarray getopts coproc fc umask printenv ps
  ln chmod chown chgrp install patch tar unzip zip 7z unrar cpio gzip gunzip bzip2 xz make just cp mv tee direnv`);
const WITH_SUBCOMMANDS = setOf(`
  git gh npm pnpm yarn pip uv poetry conda cargo go dotnet gem bundle composer brew apt apt-get dnf winget docker podman
  kubectl`);
const INSTALLING = /^(install|i|ci|add|upgrade|update)$/;
const SAVED_GIT = setOf('add commit fetch pull push init switch merge tag branch stash mv remote');
const RUNS_ANYTHING =
  /^(exec|x|dlx|run|create|init|eval|shell|explore|node|config|set|alias|env|tool|compose|api)$/;
const DELETING =
  /^-{0,2}(rm|rmi|del|delete|remove|uninstall|un|purge|prune|clean|clear|drop|destroy|erase|wipe|unpublish)(-|$)/;
const HANDS_OVER_CODE =
  /^--?(exec|eval|command|script|shell|upload-pack|receive-pack|config|filter|lua-filter|pdf-engine|node-options|toolexec)/;

/** `python3.12.exe` and `/usr/bin/python` are the same kind of program. */
function familyOf(program: string): string {
  return basename(program)
    .toLowerCase()
    .replace(/\.exe$/, '')
    .replace(/(?<=[a-z]{2})[\d.]+$/, '');
}

function discardsWork([subcommand = '', ...args]: string[]): boolean {
  const { has, operands } = optionsOf(args, '-m');
  if (/^(clean|restore|rm)$/.test(subcommand)) return true;
  if (subcommand === 'reset') return has('--hard');
  if (subcommand === 'checkout') return args.includes('--') || args.includes('.') || has('-f --force');
  if (subcommand === 'stash') return /^(drop|clear)$/.test(operands[0] ?? '');
  if (subcommand === 'push' && operands.some((operand) => /^[+:]/.test(operand))) return true;
  return (
    /^(push|branch|tag|switch|mv)$/.test(subcommand) &&
    has('-f -d -D -M -C --force --force-with-lease --delete --mirror --prune --discard-changes')
  );
}

export function purposeOf(program: string, args: string[]): Purpose {
  const family = familyOf(program);
  if (ADMIN.has(family)) return 'admin';
  if (ERASERS.has(family) || (family === 'rsync' && args.some((arg) => DELETING.test(arg)))) return 'erase';
  if (WRAPPERS.has(family) && args.some((arg) => ERASERS.has(arg))) return 'erase';
  if (STOPPERS.has(family)) return 'stop';
  if (NETWORK.has(family)) return 'internet';
  if (INTERPRETERS.has(family) || /[/\\]/.test(program)) return 'script';
  if (family === 'git') return discardsWork(args) ? 'discard' : 'program';
  return WITH_SUBCOMMANDS.has(family) && INSTALLING.test(args[0] ?? '') ? 'install' : 'program';
}

async function subcommandOf({ program, args, folder }: Invocation): Promise<string | undefined> {
  const isWord = (arg = ''): boolean => /^[a-z][a-z:-]*$/.test(arg);
  if (WITH_SUBCOMMANDS.has(familyOf(program))) return isWord(args[0]) ? args[0] : undefined;
  const word = args.find((arg) => !arg.startsWith('-'));
  return word && isWord(word) && !(await entryAt(under(folder, word))) ? word : undefined;
}

function canBeSaved({ program, args }: Invocation, subcommand: string | undefined): boolean {
  const family = familyOf(program);
  if (!/^\w[\w.+-]*$/.test(program) || NEVER_SAVED.has(family)) return false;
  if (args.some((arg) => DELETING.test(arg) || HANDS_OVER_CODE.test(arg))) return false;
  if (family === 'git') {
    const isShortened = optionsOf(args, '-m').has('--upload-pack --receive-pack --exec --template');
    return SAVED_GIT.has(subcommand ?? '') && !isShortened && !args.some((arg) => arg.startsWith('ext::'));
  }
  // A program that is handed a shell or an eraser by name is taken for a wrapper.
  if (args.some((arg) => arg !== '.' && (INTERPRETERS.has(arg) || ERASERS.has(arg)))) return false;
  if (subcommand === undefined) return !WITH_SUBCOMMANDS.has(family);
  return !RUNS_ANYTHING.test(subcommand) || (family === 'npm' && subcommand === 'run');
}

/** Any argument of an unknown program may be a file: on its own, after `=` or `@`, or joined to an option. */
function possiblePaths(args: string[]): string[] {
  return args
    .filter((arg) => !/^https?:\/\//.test(arg) && !arg.includes('\n'))
    .map((arg) => arg.replace(/^(-*[\w.-]+=@?|@|-\w(?=.*[./]))/, '').replace(/^file:(\/\/)?/, ''))
    .filter((arg) => arg !== '' && !arg.startsWith('-'));
}

/** A program of which no more is known than its name and its arguments. */
export async function runOf(invocation: Invocation, isSavable = true): Promise<Effect[]> {
  const { program, args, folder } = invocation;
  const purpose = purposeOf(program, args);
  const isOrdinary = purpose === 'program' || purpose === 'install';
  const subcommand =
    isSavable && (isOrdinary || purpose === 'discard') ? await subcommandOf(invocation) : undefined;
  const named = subcommand ? `${program} ${subcommand}` : program;
  const hosts = purpose === 'internet' ? args.flatMap((arg) => URL.parse(arg)?.host || []) : [];
  const name = hosts.length > 0 ? [...new Set(hosts)].join(', ') : named;
  const grant = isSavable && isOrdinary && canBeSaved(invocation, subcommand);
  return [
    { kind: 'run', purpose, name, grant: grant ? { kind: 'program', name } : undefined },
    ...onFiles('use', folder, possiblePaths(args)),
  ];
}
