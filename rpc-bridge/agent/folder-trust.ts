import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ProjectTrustStore } from '@earendil-works/pi-coding-agent';
import { z } from 'zod';
import { trustService, type loadingService } from '../protocol/extensions';
import { folderResources, readJson } from './folder-resources';
import type { AgentFeature } from './host';
import { globalSettings } from './pi-folders';
import { aroundResourceLoad } from './pi-internals/resource-loading';

const SavedDecisions = z.record(z.string(), z.boolean().nullable());

/**
 * Asks before a folder's own resources load. Pi decides once per process and takes a folder with none
 * as trusted, so the decision is made again before every load.
 */
export const folderTrust: AgentFeature = ({ pi, side }) => {
  const store = (): ProjectTrustStore => new pi.ProjectTrustStore(pi.getAgentDir());
  /** Answers given by one of the user's extensions, which Pi hears before anyone else. */
  const decidedByExtension = new Map<string, boolean>();
  const decidedHere = new Set<string>();

  async function decide(folder: string): Promise<boolean> {
    const saved = store().get(folder);
    if (saved !== null) return saved;
    const policy = globalSettings(pi).getDefaultProjectTrust();
    if (policy !== 'ask') return policy === 'always';
    const resources = pi.hasTrustRequiringProjectResources(folder) ? folderResources(folder) : [];
    if (resources.length === 0) return false;
    const answer = await side.use<typeof loadingService>('loading').askTrust({ folder, resources });
    if (answer !== null) store().set(folder, answer);
    return answer === true;
  }

  aroundResourceLoad(pi, async ({ cwd, settings, options, load }) => {
    const resolveByPi = options?.resolveProjectTrust;
    if (!resolveByPi) {
      const standing = store().get(cwd) === null ? decidedByExtension.get(cwd) : undefined;
      settings.setProjectTrusted(standing ?? (await decide(cwd)));
      return load();
    }
    return load({
      ...options,
      async resolveProjectTrust(input) {
        const trusted = await resolveByPi(input);
        if (!decidedHere.has(cwd) && store().get(cwd) === null) decidedByExtension.set(cwd, trusted);
        return trusted;
      },
    });
  });

  side.serve(trustService, {
    list() {
      const file = join(pi.getAgentDir(), 'trust.json');
      const saved = existsSync(file) ? SavedDecisions.parse(readJson(file)) : {};
      return Object.entries(saved).flatMap(([folder, trusted]) =>
        trusted === null ? [] : [{ folder, trusted }],
      );
    },
    set: ({ folder, trusted }) => store().set(folder, trusted),
  });

  return {
    name: 'pinyon-folder-trust',
    factory(api) {
      api.on('project_trust', async ({ cwd }) => {
        decidedHere.add(cwd);
        return { trusted: (await decide(cwd)) ? 'yes' : 'no' };
      });
    },
  };
};
