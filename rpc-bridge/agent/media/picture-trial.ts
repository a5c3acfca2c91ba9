import type { AgentSession } from '@earendil-works/pi-coding-agent';
import type { ImageContent } from '../../protocol/messages';
import type { PiModel } from '../host';

const AT_ONCE = 4;
const PATIENCE_MS = 20_000;

/** A provider's error does not say which picture it minds, so each is shown to it alone. */
export async function acceptedAlone(
  { model, modelRuntime }: AgentSession,
  pictures: ImageContent[],
): Promise<Set<ImageContent>> {
  const accepted = new Set<ImageContent>();
  if (!model) return accepted;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const waiting = pictures.values();
  const work = async (): Promise<void> => {
    for (const picture of waiting) {
      const content = [{ type: 'text' as const, text: 'Reply with OK.' }, picture];
      const { stopReason } = await modelRuntime.completeSimple(
        model as PiModel,
        { messages: [{ role: 'user', content, timestamp: Date.now() }] },
        { maxTokens: 16, signal },
      );
      if (stopReason !== 'error' && stopReason !== 'aborted') accepted.add(picture);
    }
  };
  await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  return accepted;
}
