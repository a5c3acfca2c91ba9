import { afterAll, expect, test } from 'vitest';
import { ScratchHome } from '../../test/support/home';
import { tally } from './tally';

const home = new ScratchHome();
const report = home.resolve('report.json');
afterAll(() => home.remove());

const step = (exitCode: number, content?: object) => async () => {
  if (content) home.write(report, content);
  return exitCode;
};

test('a flaky test counts as failed', async () => {
  const stats = { expected: 7, unexpected: 2, flaky: 1, skipped: 4 };
  expect(await tally(step(1, { stats }), report)).toEqual({ passed: 7, failed: 3, skipped: 4 });
});

test('a suite that fails outside any test still counts as failed', async () => {
  const content = { numPassedTests: 5, numFailedTests: 0, numPendingTests: 0 };
  expect(await tally(step(1, content), report)).toEqual({ passed: 5, failed: 1, skipped: 0 });
});

test('the report of an earlier run is never counted', async () => {
  home.write(report, { numPassedTests: 5, numFailedTests: 0, numPendingTests: 0 });
  expect(await tally(step(1), report)).toEqual({ passed: 0, failed: 1, skipped: 0 });
});
