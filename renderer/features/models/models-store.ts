import { useMemo } from 'react';
import { create } from 'zustand';
import type { ChatState } from '../../../preload/contract/chat-state';
import { findModel, levelFor, modelForNewChat } from '../../../preload/contract/model-rules';
import type { LastChoice, setupService } from '../../../preload/contract/setup';
import type { ModelRef, OutlineEntry } from '../../../preload/contract/transcript';
import type { Catalogue, ListedModel } from '../../../rpc-bridge/protocol/accounts-service';
import type { ThinkingLevel } from '../../../rpc-bridge/protocol/models';
import { chatState, useChat } from '../../app/chat-store';
import { mainProcess } from '../../app/connection';
import { currentPath, growing } from '../../app/growing';
import { outlineOf, useOutline, type OutlineState } from '../../app/outline-store';
import { whenIdle } from '../../app/when-idle';

export const setupApi = mainProcess.use<typeof setupService>('setup');

interface Models {
  /** Null until Pi has been asked for the first time. */
  catalogue: Catalogue | null;
  lastChoice: LastChoice;
}

export const useModels = create<Models>(() => ({
  catalogue: null,
  lastChoice: { model: null, thinkingLevel: null },
}));

/** Nobody asked for this look, so a failure is left for the chat to report when it needs Pi. */
export function refreshModels(): void {
  setupApi.refresh().catch(() => {});
}

export async function connectModels(): Promise<void> {
  setupApi.on('catalogueChanged', (catalogue) => useModels.setState({ catalogue }));
  setupApi.on('lastChoiceChanged', (lastChoice) => useModels.setState({ lastChoice }));
  const current = await setupApi.current();
  useModels.setState(current);
  if (!current.catalogue) refreshModels();
  whenIdle(() => {
    if (current.catalogue) refreshModels();
    // The user may be back from signing in with terminal Pi.
    window.addEventListener('focus', refreshModels);
  });
}

const hasNoModel = ({ catalogue }: Models): boolean => catalogue?.models.length === 0;

export function needsModel(): boolean {
  return hasNoModel(useModels.getState());
}

export function useNeedsModel(): boolean {
  return useModels(hasNoModel);
}

export type ModelName = (model: ModelRef) => string;

/** A model that is no longer offered has only its id. */
export function modelNameIn(catalogue: Catalogue | null): ModelName {
  return (model) => findModel(catalogue, model)?.name ?? model.id;
}

export function useModelName(): ModelName {
  return modelNameIn(useModels(({ catalogue }) => catalogue));
}

export interface ChatSetting {
  /** The model that the chat names, whether or not it can still be used. */
  named: ModelRef | undefined;
  model: ListedModel | undefined;
  thinkingLevel: ThinkingLevel;
}

type Chosen = Pick<ChatState, 'model' | 'thinkingLevel' | 'blank'>;

type Written = Pick<OutlineEntry, 'model' | 'thinkingLevel'>;

const lastWritten = (before: Written, path: OutlineEntry[]): Written => ({
  model: path.findLast((entry) => entry.model)?.model ?? before.model,
  thinkingLevel: path.findLast((entry) => entry.thinkingLevel)?.thinkingLevel ?? before.thinkingLevel,
});
const writtenIn = growing((entries) => lastWritten({}, currentPath(entries)), lastWritten);

function settingOf(
  chosen: Chosen,
  outline: OutlineState | undefined,
  { catalogue, lastChoice }: Models,
): ChatSetting {
  const needsFile = !chosen.model || !chosen.thinkingLevel;
  const written = needsFile && typeof outline === 'object' ? writtenIn(outline.entries) : {};
  const isKnown = chosen.blank || typeof outline === 'object';
  const named =
    chosen.model ?? written.model ?? (isKnown ? modelForNewChat(catalogue, lastChoice) : undefined);
  const level = chosen.thinkingLevel ?? (chosen.blank ? lastChoice.thinkingLevel : written.thinkingLevel);
  const model = findModel(catalogue, named);
  return { named, model, thinkingLevel: model ? levelFor(model, level) : 'off' };
}

/** What the chat's next message will be sent with, also before it has an agent. */
export function useChatSetting(chatId: string): ChatSetting {
  const model = useChat(chatId, (chat) => chat.model);
  const thinkingLevel = useChat(chatId, (chat) => chat.thinkingLevel);
  const blank = useChat(chatId, (chat) => chat.blank);
  const outline = useOutline(useChat(chatId, (chat) => chat.file));
  const models = useModels();
  return useMemo(
    () => settingOf({ model, thinkingLevel, blank }, outline, models),
    [model, thinkingLevel, blank, outline, models],
  );
}

export function useChatModel(chatId: string): ListedModel | undefined {
  return useChatSetting(chatId).model;
}

export function chatModel(chatId: string): ListedModel | undefined {
  const chat = chatState(chatId);
  return settingOf(chat, outlineOf(chat.file), useModels.getState()).model;
}
