import { build } from './lib/prepare';

// npm runs this before packing and in an install from git, which both need the built app. A checkout does not.
if (process.env.npm_command !== 'ci') process.exitCode = await build();
