import { readFileSync } from 'node:fs';
import { basename, dirname, relative } from 'node:path';
import type { ResolvedResource } from '@earendil-works/pi-coding-agent';
import type { Listed, ListedResource, Outcome, ResourceKind, Scope } from '../../protocol/abilities';
import { messageOf } from '../../protocol/peer';
import { extensionAt } from '../extension-names';
import type { Pi } from '../host';
import { folderOf } from '../pi-folders';
import { listPackages, sourceOf, switchPackage, withoutToken } from './packages';
import { editSettings, openPackaging } from './pi-files';

const KINDS = ['skills', 'prompts', 'extensions'] as const;

const scopeOf = ({ metadata }: ResolvedResource): Scope =>
  metadata.scope === 'project' ? 'project' : 'user';

function describe(
  pi: Pi,
  kind: ResourceKind,
  path: string,
): Pick<ListedResource, 'name' | 'description' | 'problem'> {
  if (kind === 'extensions') return { name: extensionAt(path).name, description: '' };
  const name = basename(path) === 'SKILL.md' ? basename(dirname(path)) : basename(path, '.md');
  if (kind === 'skills') {
    const agentDir = pi.getAgentDir();
    const { skills, diagnostics } = pi.loadSkills({
      cwd: agentDir,
      agentDir,
      skillPaths: [path],
      includeDefaults: false,
    });
    return {
      name: skills[0]?.name ?? name,
      description: skills[0]?.description ?? '',
      problem: diagnostics[0]?.message,
    };
  }
  try {
    const { frontmatter, body } = pi.parseFrontmatter(readFileSync(path, 'utf8'));
    const { description } = frontmatter;
    return {
      name,
      description: typeof description === 'string' ? description : (body.trim().split('\n')[0] ?? ''),
    };
  } catch (error) {
    return { name, description: '', problem: messageOf(error) };
  }
}

/** Finds them without loading any, and installs nothing. */
export function findResources(pi: Pi, cwd: string) {
  return openPackaging(pi, cwd).manager.resolve(() => Promise.resolve('skip'));
}

export async function listResources(pi: Pi, cwd: string): Promise<Listed<ListedResource>> {
  const found = await findResources(pi, cwd);
  const { items: packages, fault } = listPackages(pi, cwd);
  const items = KINDS.flatMap((kind) =>
    found[kind].map((resource) => {
      const { path, enabled, metadata } = resource;
      const scope = scopeOf(resource);
      const from = packages.find(
        (each) =>
          metadata.origin === 'package' &&
          each.source === withoutToken(metadata.source) &&
          each.scope === scope,
      );
      return {
        kind,
        path,
        ...describe(pi, kind, path),
        scope,
        from: from?.name ?? null,
        on: enabled,
        locked: from?.on === false,
      };
    }),
  );
  return { items, fault };
}

/** Writes the same `+path` and `-path` entries as Pi's own `config` screen. */
export async function switchResource(
  pi: Pi,
  cwd: string,
  kind: ResourceKind,
  path: string,
  on: boolean,
): Promise<Outcome> {
  // An extension that is all of its package has no name inside it to filter by.
  const whole = listPackages(pi, cwd).items.find(({ place }) => place === path);
  if (whole) return switchPackage(pi, cwd, whole.scope, whole.source, on);
  const all = (await findResources(pi, cwd))[kind];
  const resource = all.find((each) => each.path === path);
  if (!resource) return null;
  const { origin, source, baseDir } = resource.metadata;
  const scope = scopeOf(resource);
  const patternOf = (file: string): string => relative(baseDir ?? folderOf(pi, scope, cwd), file);
  const changed = (entries: string[] = []): string[] => [
    ...entries.filter((entry) => !(/^[+!-]/.test(entry) && entry.slice(1) === patternOf(path))),
    `${on ? '+' : '-'}${patternOf(path)}`,
  ];
  return editSettings(pi, scope, cwd, (file) => {
    if (origin !== 'package') return file.set([kind], changed(file.content[kind]));
    file.content.packages?.forEach((entry, index) => {
      if (sourceOf(entry) !== source) return;
      const filters = typeof entry === 'string' ? { source } : entry;
      const current = typeof entry === 'string' ? undefined : entry[kind];
      // An empty list means none, while one with only `+path` in it would let all the others in.
      file.set(['packages', index], {
        ...filters,
        [kind]: changed(current?.length === 0 ? ['!**'] : current),
      });
    });
  });
}
