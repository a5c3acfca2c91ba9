import { desktopCapturer } from 'electron';
import { expect, onTestFinished, test, vi } from 'vitest';
import { capture, captureSources } from './capture';

vi.mock('electron', () => ({
  desktopCapturer: {
    getSources: vi.fn(async () => [
      { id: 'window:7:0', thumbnail: { isEmpty: () => false, toPNG: () => [1, 2] } },
    ]),
  },
  screen: { getAllDisplays: () => [{ size: { width: 800, height: 600 }, scaleFactor: 1 }] },
}));

test('on Wayland the system’s picker opens once, and what is picked there is taken', async () => {
  vi.stubEnv('XDG_SESSION_TYPE', 'wayland').stubEnv('WAYLAND_DISPLAY', 'wayland-0');
  onTestFinished(() => void vi.unstubAllEnvs());
  const window = { hide() {}, show() {} } as never;
  expect(await captureSources(window)).toBe('system-asks');
  expect(await capture(window, null)).toEqual(new Uint8Array([1, 2]));
  expect(vi.mocked(desktopCapturer).getSources.mock.calls).toHaveLength(1);
});
