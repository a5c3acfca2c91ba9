import { expect, test } from 'vitest';
import { packageSource } from './package-source';

test.each([
  [' pi-tools ', 'npm:pi-tools'],
  ['@acme/tools@1.2.0', 'npm:@acme/tools@1.2.0'],
  ['npm install -g pi-tools', 'npm:pi-tools'],
  ['$ pi install npm:@acme/tools', 'npm:@acme/tools'],
  ['https://www.npmjs.com/package/@acme/tools?activeTab=readme', 'npm:@acme/tools'],
  ['github.com/acme/tools', 'git:github.com/acme/tools'],
  ['https://github.com/acme/tools', 'https://github.com/acme/tools'],
  ['"C:\\My kit"', 'C:\\My kit'],
  ['~/kit', '~/kit'],
])('%s is %s', (typed, source) => expect(packageSource(typed)).toBe(source));
