import { BrowserWindow, screen } from 'electron';
import { questionService, type Reply, type ShownQuestion } from '../../preload/contract/question';
import { Peer } from '../../rpc-bridge/protocol/peer';
import type { Emit } from '../../rpc-bridge/protocol/service';
import { addContextMenu } from '../shell/context-menu';
import { canvasColour } from '../shell/main-window';
import { loadPage, pagePreferences } from '../shell/pages';
import { isWayland } from '../shell/wayland';

const WIDTH = 520;
const EDITOR_WIDTH = 640;

/** The modal child window. Making one takes far longer than showing it, so it is kept hidden between uses. */
export class QuestionWindow {
  readonly #parent: BrowserWindow;
  readonly #page = new Peer();
  readonly #emit: Emit<typeof questionService>;
  #window: BrowserWindow | null = null;
  #asking: { shown: ShownQuestion; outcome: PromiseWithResolvers<Reply> } | null = null;

  constructor(parent: BrowserWindow) {
    this.#parent = parent;
    const asking = (id: string) => (this.#asking?.shown.question.id === id ? this.#asking : null);
    this.#emit = this.#page.serve(questionService, {
      current: () => this.#asking?.shown ?? null,
      drawn: ({ id, height }) => {
        const shown = asking(id)?.shown;
        if (shown) this.#reveal(shown.question.form.kind === 'editor' ? EDITOR_WIDTH : WIDTH, height);
      },
      typed({ id, text }) {
        const form = asking(id)?.shown.question.form;
        if (form && 'text' in form) form.text = text;
      },
      reply: ({ id, reply }) => asking(id)?.outcome.resolve(reply),
    });
  }

  prepare(): BrowserWindow {
    if (this.#window) return this.#window;
    const window = new BrowserWindow({
      parent: this.#parent,
      modal: true,
      show: false,
      width: WIDTH,
      height: 240,
      minWidth: 360,
      useContentSize: true,
      minimizable: false,
      maximizable: false,
      fullscreenable: false,
      backgroundColor: canvasColour(),
      webPreferences: { ...pagePreferences(), backgroundThrottling: false },
    });
    addContextMenu(window);
    window.on('closed', () => {
      this.#window = null;
      this.#asking?.outcome.resolve({ kind: 'cancelled' });
    });
    window.webContents.on('render-process-gone', () => {
      this.#asking?.outcome.reject(new Error('The question window has ended'));
      window.destroy();
    });
    loadPage(window, 'question.html', this.#page);
    return (this.#window = window);
  }

  async ask(shown: ShownQuestion, signal: AbortSignal): Promise<Reply> {
    const outcome = Promise.withResolvers<Reply>();
    signal.addEventListener('abort', () => outcome.resolve({ kind: 'later' }));
    this.#asking = { shown, outcome };
    this.prepare();
    this.#emit('changed', shown);
    try {
      return await outcome.promise;
    } finally {
      this.#asking = null;
      this.#emit('changed', null);
      this.#conceal();
    }
  }

  #reveal(width: number, height: number): void {
    const window = this.#window;
    if (!window || window.isVisible()) return;
    // Each new menu bar of the app is also given to this window.
    window.removeMenu();
    const around = this.#parent.getBounds();
    const { workArea } = screen.getDisplayMatching(around);
    const zoom = window.webContents.getZoomFactor();
    const size = {
      width: Math.ceil(Math.min(width * zoom, workArea.width * 0.9)),
      height: Math.ceil(Math.min(height * zoom, workArea.height * 0.85)),
    };
    window.setBackgroundColor(canvasColour());
    window.setContentBounds({
      ...size,
      x: Math.round(around.x + (around.width - size.width) / 2),
      y: Math.max(workArea.y + 40, Math.round(around.y + (around.height - size.height) / 3)),
    });
    // A user who is in another program keeps their keyboard. Wayland sees to that, and has no `showInactive`.
    if (this.#parent.isFocused() || isWayland()) window.show();
    else window.showInactive();
  }

  #conceal(): void {
    if (this.#parent.isDestroyed()) return;
    const hadFocus = this.#window?.isFocused();
    // One that the user closed is made again, to be ready for the next question.
    this.prepare().hide();
    if (hadFocus) this.#parent.focus();
  }
}
