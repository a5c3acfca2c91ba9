import { existsSync, readFileSync, rmSync } from 'node:fs';

export interface Counts {
  passed: number;
  failed: number;
  skipped: number;
}

type VitestReport = { numPassedTests: number; numFailedTests: number; numPendingTests: number };
type PlaywrightReport = { stats: { expected: number; unexpected: number; flaky: number; skipped: number } };

function countsIn(file: string): Counts {
  const report = JSON.parse(readFileSync(file, 'utf8')) as VitestReport | PlaywrightReport;
  if (!('stats' in report)) {
    return { passed: report.numPassedTests, failed: report.numFailedTests, skipped: report.numPendingTests };
  }
  const { expected, unexpected, flaky, skipped } = report.stats;
  return { passed: expected, failed: unexpected + flaky, skipped };
}

/** Runs a step and counts the tests in its report. A step that fails without a failed test counts as one. */
export async function tally(step: () => Promise<number>, report?: string): Promise<Counts> {
  if (report) rmSync(report, { force: true });
  const exitCode = await step();
  const counts = report && existsSync(report) ? countsIn(report) : { passed: 0, failed: 0, skipped: 0 };
  return exitCode === 0 ? counts : { ...counts, failed: Math.max(1, counts.failed) };
}
