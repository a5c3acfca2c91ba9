import { isAbsolute } from 'node:path';
import type {
  AgentSessionRuntime,
  DefaultResourceLoader,
  LoadExtensionsResult,
  PackageManager,
  SettingsManager,
} from '@earendil-works/pi-coding-agent';
import { messageOf } from '../../protocol/peer';
import type { Pi } from '../host';

type LoadOptions = Parameters<DefaultResourceLoader['reload']>[0];

interface ResourceLoad {
  loader: DefaultResourceLoader;
  cwd: string;
  settings: SettingsManager;
  options: LoadOptions;
  load: (options?: LoadOptions) => Promise<void>;
}

/** What a resource loader keeps to itself. */
interface LoaderInside {
  cwd: string;
  settingsManager: SettingsManager;
  builtinExtensions: Map<string, unknown>;
  noExtensions: boolean;
  packageManager: PackageManager;
  loadCurrentExtensionSet: (this: LoaderInside, options: unknown) => Promise<LoadExtensionsResult>;
  loadExtensionPaths: (
    this: LoaderInside,
    paths: string[],
    runtime?: LoadExtensionsResult['runtime'],
  ) => Promise<LoadExtensionsResult>;
}

/** Surrounds each load of the chat's extensions, skills and prompts: at the start, for a new session, at a reload. */
export function aroundResourceLoad(pi: Pi, around: (load: ResourceLoad) => Promise<void>): void {
  const { prototype } = pi.DefaultResourceLoader;
  // oxlint-disable-next-line typescript/unbound-method -- called with its `this` below
  const { reload } = prototype;
  prototype.reload = function (options) {
    const { cwd, settingsManager: settings, builtinExtensions } = this as unknown as LoaderInside;
    const load = (changed = options): Promise<void> => reload.call(this, changed);
    // A loader that an extension made for a session of its own has none of Pi's built-in extensions.
    return builtinExtensions.size > 0 ? around({ loader: this, cwd, settings, options, load }) : load();
  };
}

/** Tells of the extensions that Pi is about to load. */
export function onExtensionsFound(pi: Pi, hear: (paths: string[]) => void): void {
  const { prototype } = pi.DefaultPackageManager;
  // oxlint-disable-next-line typescript/unbound-method -- called with its `this` below
  const { resolve } = prototype;
  prototype.resolve = async function (onMissing) {
    const resolved = await resolve.call(this, onMissing);
    // Pi's loader passes nothing. Settings does, and loads none.
    if (!onMissing) hear(resolved.extensions.filter(({ enabled }) => enabled).map(({ path }) => path));
    return resolved;
  };
}

/** Pi overlooks the filters of a package that is a single file, and would run it though it is off. */
export function obeyPackageSwitches(pi: Pi): void {
  const prototype = pi.DefaultPackageManager.prototype as unknown as {
    resolveLocalExtensionSource: (
      source: unknown,
      found: unknown,
      filter?: { extensions?: string[] },
      ...rest: unknown[]
    ) => void;
  };
  const { resolveLocalExtensionSource: resolve } = prototype;
  prototype.resolveLocalExtensionSource = function (source, found, filter, ...rest) {
    const { extensions } = found as { extensions: Map<string, { enabled: boolean }> };
    const before = extensions.size;
    resolve.call(this, source, found, filter, ...rest);
    if (filter?.extensions?.length !== 0) return;
    for (const added of [...extensions.values()].slice(before)) added.enabled = false;
  };
}

/** Loads extensions one by one through `limit`, so that one which never finishes counts as failed. */
export function loadExtensionsApart(pi: Pi, limit: <Result>(load: Promise<Result>) => Promise<Result>): void {
  const prototype = pi.DefaultResourceLoader.prototype as unknown as LoaderInside;
  const { loadExtensionPaths, loadCurrentExtensionSet } = prototype;
  prototype.loadExtensionPaths = async function (paths, runtime) {
    const all = await loadExtensionPaths.call(this, [], runtime);
    for (const path of paths) {
      try {
        const one = await limit(loadExtensionPaths.call(this, [path], all.runtime));
        all.extensions.push(...one.extensions);
        all.errors.push(...one.errors);
      } catch (error) {
        all.errors.push({ path, error: messageOf(error) });
      }
    }
    return all;
  };
  // The pass before folder trust goes round that method, so Pi is left only our inline extensions to load in it.
  prototype.loadCurrentExtensionSet = async function (options) {
    if (this.noExtensions) return loadCurrentExtensionSet.call(this, options);
    const resolved = await this.packageManager.resolve();
    const withoutFiles = Object.create(this, { noExtensions: { value: true } }) as LoaderInside;
    const rest = await loadCurrentExtensionSet.call(withoutFiles, options);
    const paths = resolved.extensions.flatMap(({ path, enabled }) =>
      enabled && isAbsolute(path) ? [path] : [],
    );
    const { extensions, errors } = await this.loadExtensionPaths(paths, rest.runtime);
    return { ...rest, extensions: [...extensions, ...rest.extensions], errors: [...errors, ...rest.errors] };
  };
}

/**
 * `main` exits when this list holds an error. A fault in one of the user's extensions becomes a warning;
 * one in ours stays fatal, since the chat must not run without its approvals.
 */
export function surviveLoadErrors(pi: Pi): void {
  const { prototype } = pi.AgentSessionRuntime;
  const stock = Object.create(null, Object.getOwnPropertyDescriptors(prototype)) as AgentSessionRuntime;
  Object.defineProperty(prototype, 'diagnostics', {
    get(this: AgentSessionRuntime) {
      return Reflect.get(stock, 'diagnostics', this).map((diagnostic) =>
        /^(Failed to load extension|Extension) "(?!<inline:)/.test(diagnostic.message)
          ? { ...diagnostic, type: 'warning' }
          : diagnostic,
      );
    },
  });
}
