import { prepareToOpen } from './lib/open-app';

const open = await prepareToOpen();
process.exitCode = await open(process.argv.slice(2), process.env);
