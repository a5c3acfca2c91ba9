import { basename, join, resolve } from 'node:path';
import type { DefaultPackageManager } from '@earendil-works/pi-coding-agent';
import type { Listed, ListedPackage, Outcome, Refusal, Scope } from '../../protocol/abilities';
import { messageOf } from '../../protocol/peer';
import { aroundSpawn } from '../children';
import type { Pi } from '../host';
import { JsonFile } from '../json-file';
import { folderOf } from '../pi-folders';
import { editSettings, openPackaging, refusalFor, type PiSettings } from './pi-files';

type PackageEntry = NonNullable<PiSettings['packages']>[number];

/** Pi has no switch for a package, only filters. These let nothing through. */
const NOTHING = { extensions: [], skills: [], prompts: [], themes: [] };
const KINDS = Object.keys(NOTHING) as (keyof typeof NOTHING)[];
const REMOTE = /^(npm:|git:|git@|[a-z]+:\/\/)/;

export const sourceOf = (entry: PackageEntry): string => (typeof entry === 'string' ? entry : entry.source);

/** A git address may hold a token, which must not reach the page. */
export const withoutToken = (text: string): string => text.replace(/(https?:\/\/)[^/\s]*@/g, '$1');

/** The source as saved, for one as it was shown. */
function savedSource(manager: DefaultPackageManager, scope: Scope, shown: string): string {
  const saved = manager
    .listConfiguredPackages()
    .find((one) => one.scope === scope && withoutToken(one.source) === shown);
  return saved?.source ?? shown;
}

function isOff(entry: PackageEntry | undefined): boolean {
  return typeof entry === 'object' && KINDS.every((kind) => entry[kind]?.length === 0);
}

export function listPackages(pi: Pi, cwd: string): Listed<ListedPackage> {
  const { manager, settings, fault } = openPackaging(pi, cwd);
  const entries = {
    user: settings.getGlobalSettings().packages,
    project: settings.getProjectSettings().packages,
  };
  const items = manager.listConfiguredPackages().map(({ source, scope, installedPath }) => {
    const manifest = installedPath
      ? new JsonFile<Record<string, unknown>>(join(installedPath, 'package.json')).content
      : {};
    const field = (name: string): string => (typeof manifest[name] === 'string' ? manifest[name] : '');
    return {
      source: withoutToken(source),
      scope,
      name: field('name') || (source.startsWith('npm:') ? source.slice('npm:'.length) : basename(source)),
      version: field('version'),
      description: field('description'),
      place: REMOTE.test(source) ? withoutToken(source) : (installedPath ?? source),
      installed: !!installedPath,
      updatable: REMOTE.test(source) && (!installedPath || !/^npm:.+@\d+\.\d+\.\d+/.test(source)),
      on: !isOff(entries[scope]?.find((entry) => sourceOf(entry) === source)),
    };
  });
  return { items, fault };
}

/** The user's own filters wait in `whenOn`, which Pi keeps and ignores. */
function switched(entry: PackageEntry, on: boolean): PackageEntry | object {
  const { source, whenOn, ...filters } = (typeof entry === 'string' ? { source: entry } : entry) as {
    source: string;
    whenOn?: object;
  };
  const hasAny = (fields: object): boolean => Object.keys(fields).length > 0;
  if (!on) return { source, ...filters, ...NOTHING, ...(hasAny(filters) && { whenOn: filters }) };
  const kept = {
    ...Object.fromEntries(Object.entries(filters).filter(([key]) => !(key in NOTHING))),
    ...whenOn,
  };
  return hasAny(kept) ? { source, ...kept } : source;
}

export function switchPackage(
  pi: Pi,
  cwd: string,
  scope: Scope,
  source: string,
  on: boolean,
): Promise<Outcome> {
  return editSettings(pi, scope, cwd, (file) =>
    file.content.packages?.forEach((entry, index) => {
      if (withoutToken(sourceOf(entry)) === source && isOff(entry) === on)
        file.set(['packages', index], switched(entry, on));
    }),
  );
}

function explain(details: string): Refusal {
  if (/spawn git ENOENT/.test(details)) return { kind: 'no-git' };
  // Pi's own words for this send the reader to a terminal.
  if (details.includes('git cannot ask for a password')) return { kind: 'private-repository' };
  if (/E404|ETARGET|Path does not exist|repository .*not found/i.test(details))
    return { kind: 'no-such-package', details };
  const isOffline =
    /ENOTFOUND|ECONNREFUSED|ETIMEDOUT|EAI_AGAIN|Could not resolve host|Failed to connect/.test(details);
  return { kind: isOffline ? 'no-network' : 'install-failed', details };
}

/** npm tells of its downloads only in its log. For a child that does nothing else. */
export function countDownloads(report: (downloads: number) => void): void {
  let downloads = 0;
  process.env.npm_config_loglevel = 'http';
  process.env.npm_config_fetch_retries ??= '0';
  aroundSpawn((child, _, spawn) => {
    const result = spawn();
    child.stderr?.on('data', (chunk: Buffer) =>
      report((downloads += String(chunk).split('.tgz').length - 1)),
    );
    return result;
  });
}

async function change(
  pi: Pi,
  cwd: string,
  act: (manager: DefaultPackageManager) => Promise<unknown>,
): Promise<Outcome> {
  const { manager, settings, fault } = openPackaging(pi, cwd);
  if (fault) return refusalFor(fault);
  try {
    await act(manager);
    await settings.flush();
    const [failure] = settings.drainErrors();
    return failure ? explain(withoutToken(failure.error.message)) : null;
  } catch (error) {
    return explain(withoutToken(messageOf(error)));
  }
}

export function installPackage(pi: Pi, cwd: string, source: string): Promise<Outcome> {
  return change(pi, cwd, (manager) => manager.installAndPersist(source));
}

export function updatePackage(pi: Pi, cwd: string, scope: Scope, shown: string): Promise<Outcome> {
  // Offline mode holds back what Pi would fetch by itself. Like an install, this was asked for.
  delete process.env.PI_OFFLINE;
  return change(pi, cwd, (manager) => {
    const source = savedSource(manager, scope, shown);
    return manager.getInstalledPath(source, scope)
      ? manager.update(source)
      : manager.install(source, { local: scope === 'project' });
  });
}

export function removePackage(pi: Pi, cwd: string, scope: Scope, source: string): Promise<Outcome> {
  // A folder is saved relative to the settings file, but looked up from the working folder.
  const full =
    REMOTE.test(source) || source.startsWith('~') ? source : resolve(folderOf(pi, scope, cwd), source);
  return change(pi, cwd, (manager) => manager.removeAndPersist(full, { local: scope === 'project' }));
}
