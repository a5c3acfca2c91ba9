// The default is Pi's own, and the favourites are the models that terminal Pi cycles through.
import type { ModelRuntime } from '@earendil-works/pi-coding-agent';
import type { FileFault, ModelName } from '../../protocol/accounts-service';
import type { Pi } from '../host';
import { JsonFile } from '../json-file';
import { settingsPath, globalSettings } from '../pi-folders';

interface Settings {
  defaultProvider: string;
  defaultModel: string;
  enabledModels: string[];
}

const patternFor = ({ provider, id }: ModelName): string => `${provider}/${id}`;

/** Pi starts on its default only if that is among the enabled models. */
async function withDefault(
  pi: Pi,
  runtime: ModelRuntime,
  patterns: string[],
  model: ModelName | null,
): Promise<string[] | undefined> {
  if (patterns.length === 0) return undefined;
  if (!model || (await matchesOf(pi, runtime, patterns)).includes(patternFor(model))) return patterns;
  return [...patterns, patternFor(model)];
}

async function matchesOf(pi: Pi, runtime: ModelRuntime, patterns: string[]): Promise<string[]> {
  const { scopedModels } = await pi.resolveModelScopeWithDiagnostics(patterns, runtime);
  return scopedModels.map(({ model }) => patternFor(model));
}

export async function setDefaultModel(
  pi: Pi,
  runtime: ModelRuntime,
  model: ModelName | null,
): Promise<FileFault | null> {
  const enabled = await withDefault(pi, runtime, globalSettings(pi).getEnabledModels() ?? [], model);
  return JsonFile.edit<Settings>(settingsPath(pi), (file) => {
    file.set(['defaultProvider'], model?.provider);
    file.set(['defaultModel'], model?.id);
    if (enabled) file.set(['enabledModels'], enabled);
  });
}

export async function setFavourite(
  pi: Pi,
  runtime: ModelRuntime,
  model: ModelName,
  on: boolean,
): Promise<FileFault | null> {
  const settings = globalSettings(pi);
  const name = patternFor(model);
  const patterns: string[] = [];
  for (const pattern of settings.getEnabledModels() ?? []) {
    const matches = await matchesOf(pi, runtime, [pattern]);
    // A pattern such as `claude-*` is spelt out only when one of its models leaves.
    patterns.push(...(!on && matches.includes(name) ? matches.filter((other) => other !== name) : [pattern]));
  }
  const usual =
    runtime.getModel(settings.getDefaultProvider() ?? '', settings.getDefaultModel() ?? '') ?? null;
  const enabled = await withDefault(pi, runtime, [...new Set(on ? [...patterns, name] : patterns)], usual);
  return JsonFile.edit<Settings>(settingsPath(pi), (file) => file.set(['enabledModels'], enabled));
}

/** Pi would warn at every start of favourites that are gone. */
export function forgetProvider(pi: Pi, provider: string): Promise<FileFault | null> {
  return JsonFile.edit<Settings>(settingsPath(pi), (file) => {
    const { defaultProvider, enabledModels } = file.content;
    const kept = enabledModels?.filter((pattern) => !pattern.startsWith(`${provider}/`));
    if (kept) file.set(['enabledModels'], kept.length > 0 ? kept : undefined);
    if (defaultProvider === provider)
      for (const key of ['defaultProvider', 'defaultModel']) file.set([key], undefined);
  });
}
