import path from 'node:path';
import { build, prepareUnattended } from './lib/prepare';
import { projectRoot, runTool } from './lib/run';
import { runEndToEndTests, runUnitTests } from './lib/suites';
import { tally } from './lib/tally';

const total = { passed: 0, failed: 0, skipped: 0 };
const failedSteps: string[] = [];

async function step(name: string, run: () => Promise<number>, report?: string): Promise<boolean> {
  console.log(`\n── ${name}`);
  const counts = await tally(run, report && path.join(projectRoot, 'test-results', report));
  for (const key of ['passed', 'failed', 'skipped'] as const) total[key] += counts[key];
  if (counts.failed > 0) failedSteps.push(name);
  return counts.failed === 0;
}

// On exit, so that the closing line also follows a failure to set the machine up.
process.on('exit', (code) => {
  if (failedSteps.length > 0) console.log(`\nFailed: ${failedSteps.join(', ')}`);
  if (total.skipped > 0) console.log(`\n${total.skipped} skipped`);
  console.log(`${total.passed} passed, ${total.failed || Number(code !== 0)} failed`);
});

prepareUnattended();
await step('Lint', () => runTool('oxlint', ['--deny-warnings']));
await step('Format', () => runTool('oxfmt', ['--check']));
await step('Types', () => runTool('typescript', [], 'tsc'));
await step('Unused code', () => runTool('knip'));
const built = await step('Build', build);
await step('Unit tests', () => runUnitTests([]), 'unit.json');
if (built) await step('End-to-end tests', () => runEndToEndTests([]), 'e2e.json');
process.exitCode = total.failed > 0 ? 1 : 0;
