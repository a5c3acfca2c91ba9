import { shell } from 'electron';
import { expect, test, vi } from 'vitest';
import { serveShell } from './serve-shell';

vi.mock('electron', () => ({ shell: { openExternal: vi.fn() } }));
vi.mock('./app-menu', () => ({}));
vi.mock('./main-window', () => ({}));

test('whatever the page asks, only web and mail links leave the app', async () => {
  const serve = vi.fn();
  serveShell({ serve }, {});
  const { openLink } = serve.mock.calls[0][1];
  const harmless = ['http://example.com/', 'https://example.com/', 'mailto:a@example.com'];
  const others = [
    'file:///bin/sh',
    ' JAVA\tscript:a()',
    'smb://host/a',
    'ms-settings:',
    'app://pinyon/',
    '/a',
  ];
  for (const url of [...others, ...harmless]) await openLink({ url });
  expect(shell.openExternal.mock.calls.flat()).toEqual(harmless);
});
