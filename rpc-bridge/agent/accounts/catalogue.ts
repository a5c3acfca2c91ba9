import type { AgentSessionServices, ModelRuntime, SettingsManager } from '@earendil-works/pi-coding-agent';
import type { Catalogue, ListedModel } from '../../protocol/accounts-service';
import type { Pi, PiModel } from '../host';
import { globalSettings } from '../pi-folders';
import { modelPiWouldChoose, thinkingLevelsOf } from '../pi-internals/models';

function listed(pi: Pi, runtime: ModelRuntime, settings: SettingsManager, model: PiModel): ListedModel {
  const { provider, id } = model;
  return {
    provider,
    id,
    name: model.name || id,
    providerName: runtime.getProvider(provider)?.name ?? provider,
    signedIn: runtime.isUsingOAuth(provider),
    favourite: false,
    readsImages: model.input.includes('image') && !settings.getBlockImages(),
    contextWindow: model.contextWindow,
    thinkingLevels: thinkingLevelsOf(pi, model),
    usualThinkingLevel:
      settings.getModelThinkingLevel(provider, id) ?? settings.getDefaultThinkingLevel() ?? 'medium',
  };
}

export async function readCatalogue(pi: Pi, runtime: ModelRuntime): Promise<Catalogue> {
  const settings = globalSettings(pi);
  const models = runtime.getAvailableSnapshot();
  const { scopedModels } = await pi.resolveModelScopeWithDiagnostics(
    settings.getEnabledModels() ?? [],
    runtime,
  );
  const enabled = scopedModels.map(({ model }) => model);
  const favourites = new Set(enabled.map(({ provider, id }) => `${provider}/${id}`));
  const isDefault = ({ provider, id }: PiModel): boolean =>
    provider === settings.getDefaultProvider() && id === settings.getDefaultModel();
  // A list of enabled models in Pi's settings comes before its default.
  const usual =
    enabled.find(isDefault) ?? enabled[0] ?? (await modelPiWouldChoose(pi, runtime, models, settings));
  const usualModel = usual && { provider: usual.provider, id: usual.id };
  return {
    models: models.map((model) => ({
      ...listed(pi, runtime, settings, model),
      favourite: favourites.has(`${model.provider}/${model.id}`),
    })),
    usualModel,
    defaultModel: usual && isDefault(usual) ? usualModel : null,
    fault: runtime.getError() ? (await import('./models-file')).ModelsFile.open(pi, runtime).fault : null,
  };
}

export function extensionModels(
  pi: Pi,
  { modelRuntime, settingsManager }: AgentSessionServices,
): ListedModel[] {
  const registered = new Set(modelRuntime.getRegisteredProviderIds());
  const available = modelRuntime.getAvailableSnapshot();
  // Pi rebuilds a provider's list at every look-up, so one model of each API is asked about, not all.
  const samples = new Map(available.map((model) => [model.api, model]));
  const virtual = [...samples.values()].find(
    ({ provider, id }) => !modelRuntime.getPhysicalModel(provider, id),
  );
  return available
    .filter(({ provider, api }) => registered.has(provider) || api === virtual?.api)
    .map((model) => listed(pi, modelRuntime, settingsManager, model));
}
