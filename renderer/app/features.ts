import type { Action, Feature, Panel, SendCheck, SettingsPage, SlotProps, SlotView } from './feature';

// Filled by the entry file rather than by imports here, so features can use this module without a cycle.
let features: Feature[] = [];

export function installFeatures(found: Feature[]): void {
  features = found;
  for (const feature of features) feature.start?.();
}

export function allActions(): Action[] {
  return features.flatMap((feature) => feature.actions ?? []).sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
}

export function runAction(id: string, argument?: string): void {
  const action = allActions().find((candidate) => candidate.id === id);
  if (!action) throw new Error(`No such action: ${id}`);
  action.run(argument);
}

export function allPanels(): Panel[] {
  return features.flatMap((feature) => feature.panels ?? []);
}

export function allSettingsPages(): SettingsPage[] {
  return features.flatMap((feature) => feature.settings ?? []).sort((a, b) => a.order - b.order);
}

export function allSendChecks(): SendCheck[] {
  return features
    .flatMap((feature) => feature.beforeSend ?? [])
    .sort((a, b) => a.order - b.order)
    .map(({ check }) => check);
}

export async function isDropTaken(path: string): Promise<boolean> {
  for (const { takeDrop } of features) if (path && (await takeDrop?.(path))) return true;
  return false;
}

export function viewsIn<Name extends keyof SlotProps>(name: Name): SlotView<Name>[] {
  return features
    .flatMap((feature): SlotView<Name>[] => feature.slots?.[name] ?? [])
    .sort((a, b) => a.order - b.order);
}
