import { piSettingsService, type PiSettings } from '../protocol/pi-settings-service';
import type { AgentFeature, Pi } from './host';
import { JsonFile } from './json-file';
import { globalSettings, settingsPath } from './pi-folders';
import { proxyToSave, withoutPassword } from './proxy-address';
import { chosenProxy } from './proxy';

const PLACES: Record<keyof PiSettings, string[]> = {
  compacts: ['compaction', 'enabled'],
  keepRecentTokens: ['compaction', 'keepRecentTokens'],
  reserveTokens: ['compaction', 'reserveTokens'],
  retries: ['retry', 'enabled'],
  maxRetries: ['retry', 'maxRetries'],
  steeringMode: ['steeringMode'],
  followUpMode: ['followUpMode'],
  cacheWarming: ['cacheWarming'],
  proxy: ['httpProxy'],
};

const savedProxy = (pi: Pi): string => globalSettings(pi).getGlobalSettings().httpProxy ?? '';

/** Through Pi, which knows the defaults. */
function valuesOf(pi: Pi): PiSettings {
  const settings = globalSettings(pi);
  const { enabled: compacts, keepRecentTokens, reserveTokens } = settings.getCompactionSettings();
  const { enabled: retries, maxRetries } = settings.getRetrySettings();
  return {
    compacts,
    keepRecentTokens,
    reserveTokens,
    retries,
    maxRetries,
    steeringMode: settings.getSteeringMode(),
    followUpMode: settings.getFollowUpMode(),
    cacheWarming: settings.getCacheWarmingMode(),
    proxy: withoutPassword(savedProxy(pi)),
  };
}

export const piSettings: AgentFeature = (host) => {
  const { pi } = host;
  host.side.serve(piSettingsService, {
    read: () => ({ values: valuesOf(pi), fault: new JsonFile(settingsPath(pi)).fault }),
    async change(changes) {
      const proxy = changes.proxy && proxyToSave(changes.proxy, savedProxy(pi));
      if (proxy === null) return 'not-a-proxy';
      const values = { ...changes, proxy: proxy || undefined };
      const fault = await JsonFile.edit(settingsPath(pi), (file) => {
        for (const name of Object.keys(changes) as (keyof PiSettings)[]) file.set(PLACES[name], values[name]);
      });
      return fault ? 'fault' : 'saved';
    },
    proxy: () => chosenProxy(pi),
    async apply() {
      const { settingsManager, agent } = host.runtime().session;
      await settingsManager.reload();
      // Pi looks the others up each time that it needs them.
      agent.steeringMode = settingsManager.getSteeringMode();
      agent.followUpMode = settingsManager.getFollowUpMode();
    },
  });
};
