import { dialog, type BrowserWindow, type MessageBoxOptions } from 'electron';
import { bringToFront } from './main-window';

interface QuitQuestion extends Pick<MessageBoxOptions, 'type' | 'message' | 'detail'> {
  buttons: [stay: string, quit: string];
}

/** Enter and Escape both stay. */
export async function quitsAnyway(window: BrowserWindow, question: QuitQuestion): Promise<boolean> {
  bringToFront(window);
  const { response } = await dialog.showMessageBox(window, {
    ...question,
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  });
  return response === 1;
}
