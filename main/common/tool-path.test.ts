import { expect, test } from 'vitest';
import { withDrive } from './tool-path';

test('a drive in Git Bash’s spelling counts only on Windows', () => {
  const paths = ['/c/Users/a', '/d', '/cd/a', '/c/a\\b', 'c/a'];
  expect(paths.map((path) => withDrive(path, 'win32'))).toEqual(['C:/Users/a', 'D:/', ...paths.slice(2)]);
  expect(paths.map((path) => withDrive(path, 'darwin'))).toEqual(paths);
});
