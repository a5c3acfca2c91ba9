import type { ExtensionUIContext } from '@earendil-works/pi-coding-agent';
import type { ExtensionRef } from '../protocol/extensions';

interface Dialog {
  method: string;
  title: string;
  asker: ExtensionRef | null;
  ended: boolean;
  id?: string;
}

interface UiListener {
  /** The extension whose code is running right now. */
  caller(): ExtensionRef | null;
  dialogEnded(id: string): void;
  terminalOnly(extension: ExtensionRef | null): void;
}

/** Where each dialog takes its options, which may hold a signal. */
const OPTIONS_AT = 2;

/** Watches the extensions' calls for what RPC leaves out: who asks, when a dialog ends, and `custom`. */
export class UiWatch {
  readonly #listener: UiListener;
  #untraced: Dialog[] = [];
  #open = 0;
  readonly #clearers = new Map<string, () => void>();

  constructor(listener: UiListener) {
    this.#listener = listener;
  }

  get waitsOnUser(): boolean {
    return this.#open > 0;
  }

  watch(ui: ExtensionUIContext): void {
    for (const method of ['select', 'confirm', 'input', 'editor'] as const) {
      const open = ui[method].bind(ui) as (...args: unknown[]) => Promise<unknown>;
      Object.assign(ui, { [method]: (...args: unknown[]) => this.#ask(method, args, open) });
    }
    const stock = { ...ui };
    ui.custom = (...args) => {
      this.#listener.terminalOnly(this.#listener.caller());
      return stock.custom(...args);
    };
    ui.setStatus = (key, text) => {
      this.#clearers.set(`status ${key}`, () => stock.setStatus(key, undefined));
      stock.setStatus(key, text);
    };
    ui.setWidget = (key, content, options) => {
      this.#clearers.set(`widget ${key}`, () => stock.setWidget(key, undefined));
      // A terminal component cannot be shown, but it still replaces the lines that had its key.
      stock.setWidget(key, Array.isArray(content) ? content : undefined, options);
    };
    ui.setTitle = (title) => {
      this.#clearers.set('title', () => stock.setTitle(''));
      stock.setTitle(title);
    };
  }

  /** Takes down what the extensions have put up, as Pi's terminal does when they are unloaded. */
  clear(): void {
    for (const clear of this.#clearers.values()) clear();
    this.#clearers.clear();
  }

  /** Requests reach main in the order of their calls, so the oldest with the same title is the one. */
  trace({
    id,
    method,
    title,
  }: {
    id: string;
    method: string;
    title: string;
  }): Pick<Dialog, 'asker' | 'ended'> {
    const dialog = this.#untraced.find((one) => one.method === method && one.title === title);
    if (!dialog) return { asker: null, ended: false };
    this.#untraced = this.#untraced.filter((one) => one !== dialog);
    dialog.id = id;
    return { asker: dialog.asker, ended: dialog.ended };
  }

  async #ask(
    method: string,
    args: unknown[],
    open: (...args: unknown[]) => Promise<unknown>,
  ): Promise<unknown> {
    // Pi sends no request for a dialog that was called off beforehand.
    if ((args[OPTIONS_AT] as { signal?: AbortSignal } | undefined)?.signal?.aborted) return open(...args);
    const title = String((args[0] as string | undefined) ?? '');
    const dialog: Dialog = { method, title, asker: this.#listener.caller(), ended: false };
    this.#untraced.push(dialog);
    this.#open++;
    try {
      return await open(...args);
    } finally {
      this.#open--;
      dialog.ended = true;
      if (dialog.id) this.#listener.dialogEnded(dialog.id);
    }
  }
}
