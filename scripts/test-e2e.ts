import { runEndToEndTests } from './lib/suites';

process.exitCode = await runEndToEndTests(process.argv.slice(2));
