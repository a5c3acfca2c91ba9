import type { AgentSession, PromptOptions } from '@earendil-works/pi-coding-agent';
import { LONGEST_SIDE } from '../../protocol/media-service';
import type { Pi } from '../host';

interface PromptPreparer {
  _preparePrompt(text: string, options: unknown): Promise<{ text: string } | undefined>;
}

/**
 * Pi takes all that follows a template's or skill's name as its arguments, and a template splits those
 * at spaces or drops them. What stands from `marker` on is therefore put back after the expansion.
 */
export function keepTailOutOfExpansion(pi: Pi, marker: string): void {
  const prototype = pi.AgentSession.prototype as unknown as PromptPreparer;
  // oxlint-disable-next-line typescript/unbound-method -- called with its `this` below
  const prepare = prototype._preparePrompt;
  prototype._preparePrompt = async function (text, options) {
    const start = text.startsWith('/') ? text.indexOf(marker) : -1;
    if (start < 0) return prepare.call(this, text, options);
    const prepared = await prepare.call(this, text.slice(0, start), options);
    return prepared && { ...prepared, text: prepared.text + text.slice(start) };
  };
}

type Images = NonNullable<PromptOptions['images']>;

interface PictureChecker {
  _normalizePromptImages(this: AgentSession, images?: Images): Promise<{ images: Images; hints: string[] }>;
}

/**
 * Pi decodes every picture of a prompt just to learn its size, which holds a message of twenty photos
 * for seconds. Those that main sends are fitted already, unless the model asks for smaller ones.
 */
export function trustPreparedPictures(pi: Pi): void {
  const fromMain = new WeakSet<object>();
  const prototype = pi.AgentSession.prototype;
  const checker = prototype as unknown as PictureChecker;
  // oxlint-disable-next-line typescript/unbound-method -- called with their `this` below
  const [prompt, normalize] = [prototype.prompt, checker._normalizePromptImages];
  prototype.prompt = function (text, options) {
    if (options?.source === 'rpc') for (const image of options.images ?? []) fromMain.add(image);
    return prompt.call(this, text, options);
  };
  checker._normalizePromptImages = function (images) {
    const {
      maxWidth = Infinity,
      maxHeight = Infinity,
      maxBytes = Infinity,
    } = this.model?.inputLimits?.images?.resize ?? {};
    const fit =
      Math.min(maxWidth, maxHeight) >= LONGEST_SIDE &&
      images?.every((image) => fromMain.has(image) && image.data.length < maxBytes);
    return images && fit ? Promise.resolve({ images, hints: [] }) : normalize.call(this, images);
  };
}
