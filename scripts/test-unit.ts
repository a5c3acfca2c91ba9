import { runUnitTests } from './lib/suites';

process.exitCode = await runUnitTests(process.argv.slice(2));
