import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { PORT_CHANNEL } from '../../preload/contract/ports';
import { onPortRequest } from './pages';

vi.mock('electron', () => ({}));

test.each([
  ['our own top frame', 'app://pinyon', (top) => top, 1],
  ['a top frame from elsewhere', 'https://example.com', (top) => top, 0],
  ['a frame inside our page', 'app://pinyon', (top) => ({ ...top }), 0],
  ['a frame that has gone', 'app://pinyon', () => null, 0],
])('ports are asked for by %s', (_, origin, senderIn, grants) => {
  const webContents = { ipc: new EventEmitter(), mainFrame: { origin } };
  const grant = vi.fn();
  onPortRequest({ webContents }, grant);
  webContents.ipc.emit(PORT_CHANNEL, { senderFrame: senderIn(webContents.mainFrame) });
  expect(grant).toHaveBeenCalledTimes(grants);
});
