import { findModel } from '../../../preload/contract/model-rules';
import type { ModelRef } from '../../../preload/contract/transcript';
import type { ListedModel } from '../../../rpc-bridge/protocol/accounts-service';
import { chatState } from '../../app/chat-store';
import { outlineOf } from '../../app/outline-store';
import { chatModel, useModels } from '../models/models-store';

/** The model that would answer a question again, if that has pictures and the model cannot see. */
export function blindModelFor(chatId: string, entryId: string, chosen?: ModelRef): ListedModel | undefined {
  const outline = outlineOf(chatState(chatId).file);
  const hasPictures =
    typeof outline === 'object' && outline.entries.find(({ id }) => id === entryId)?.pictures;
  const model = chosen ? findModel(useModels.getState().catalogue, chosen) : chatModel(chatId);
  return hasPictures && !model?.readsImages ? model : undefined;
}
