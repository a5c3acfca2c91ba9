import type { ExtensionSurface } from '../../preload/contract/dialogs';
import type { ExtensionProblem } from '../../rpc-bridge/protocol/extensions';
import { EMPTY_SURFACE, withProblem } from './surface-rules';

/** Each chat's surface. Main keeps them, so they outlast a reload of the page. */
export class Surfaces {
  readonly #byChat = new Map<string, ExtensionSurface>();
  /** Every new chat meets the same set-up faults; those that were dismissed stay so until the app restarts. */
  readonly #dismissed: string[] = [];
  readonly #tell: (chatId: string, fields: Partial<ExtensionSurface>) => void;

  constructor(tell: (chatId: string, fields: Partial<ExtensionSurface>) => void) {
    this.#tell = tell;
  }

  all(): Record<string, ExtensionSurface> {
    return Object.fromEntries(this.#byChat);
  }

  of(chatId: string): ExtensionSurface {
    return this.#byChat.get(chatId) ?? EMPTY_SURFACE;
  }

  set(chatId: string, fields: Partial<ExtensionSurface>): void {
    const surface = { ...this.of(chatId), ...fields };
    // The page has nothing to add the fields to when they are a chat's first.
    this.#tell(chatId, this.#byChat.has(chatId) ? fields : surface);
    this.#byChat.set(chatId, surface);
  }

  forget(chatId: string): void {
    this.#byChat.delete(chatId);
  }

  report(chatId: string, problem: ExtensionProblem): void {
    if (problem.kind === 'diagnostic' && this.#dismissed.some((text) => text.includes(problem.details)))
      return;
    this.set(chatId, { problems: withProblem(this.of(chatId).problems, problem) });
  }

  dismiss(chatId: string, key: string): void {
    const { problems } = this.of(chatId);
    const problem = problems.find((one) => one.key === key);
    if (problem?.kind === 'diagnostic') this.#dismissed.push(problem.details);
    this.set(chatId, { problems: problems.filter((one) => one !== problem) });
  }
}
