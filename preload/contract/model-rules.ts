// Main starts an agent by these rules and the page labels its buttons by them, so the two agree.
import type { Catalogue, ListedModel } from '../../rpc-bridge/protocol/accounts-service';
import type { ThinkingLevel } from '../../rpc-bridge/protocol/models';
import { THINKING_LEVELS } from '../../rpc-bridge/protocol/thinking-levels';
import type { LastChoice } from './setup';
import type { ModelRef } from './transcript';

export function isSameModel(a: ModelRef | null | undefined, b: ModelRef | null | undefined): boolean {
  return !!a && a.id === b?.id && a.provider === b.provider;
}

export function findModel(
  catalogue: Catalogue | null,
  wanted: ModelRef | null | undefined,
): ListedModel | undefined {
  return wanted ? catalogue?.models.find((model) => isSameModel(model, wanted)) : undefined;
}

export function modelForNewChat(catalogue: Catalogue | null, { model }: LastChoice): ListedModel | undefined {
  return (
    findModel(catalogue, catalogue?.defaultModel ?? model) ??
    findModel(catalogue, catalogue?.usualModel) ??
    catalogue?.models[0]
  );
}

/** As in Pi, a level that the model lacks becomes its next higher one, or else its highest. */
export function levelFor(model: ListedModel, wanted: string | null | undefined): ThinkingLevel {
  const effort = THINKING_LEVELS.findIndex((level) => level === (wanted ?? model.usualThinkingLevel));
  const { thinkingLevels } = model;
  return (
    thinkingLevels.find((level) => THINKING_LEVELS.indexOf(level) >= effort) ?? thinkingLevels.at(-1) ?? 'off'
  );
}
