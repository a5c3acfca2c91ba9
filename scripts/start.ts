import { prepareToOpen } from './lib/open-app';
import { build } from './lib/prepare';

const open = prepareToOpen('npm start');
process.exitCode = (await build()) || (await open(process.argv.slice(2), process.env));
