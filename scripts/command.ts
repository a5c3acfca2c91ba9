#!/usr/bin/env node
// The `pinyon` command of an npm install. It is built with the app, and runs on the user's own Node.
import { prepareToOpen } from './lib/open-app';

const open = prepareToOpen('pinyon');
void open(process.argv.slice(2), process.env).then((code) => (process.exitCode = code));
