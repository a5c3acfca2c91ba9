import { build } from './lib/prepare';
import { runEndToEndTests } from './lib/suites';

process.env.FAULTS ??= '200';
process.env.SEED ??= String(Date.now() % 1_000_000);
process.env.FLOOD_MEGABYTES ??= '1000';
process.env.FUZZ_ROUNDS ??= '20';
process.env.SOAK_MINUTES ??= '10';
process.exitCode = (await build()) || (await runEndToEndTests(['--workers=1', ...process.argv.slice(2)]));
