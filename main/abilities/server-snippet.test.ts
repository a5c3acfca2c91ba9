import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinWords, splitWords } from './command-line';
import { configFor } from './server-draft';
import { readSnippet } from './server-snippet';

const read = (text: string) => readSnippet(text).map(configFor);
const ENTRY = '{ "command": "npx", "args": ["-y", "@acme/server-notes", "My Notes"], "env": { "KEY": "1" } }';

test.each([
  `{ "mcpServers": { "notes": ${ENTRY} } }`,
  `Add this:\r\n\`\`\`json\r\n{ // VS Code\r\n "mcp": { "inputs": [], "servers": { "notes": ${ENTRY}, } } }\r\n\`\`\``,
  `\ufeff"notes": ${ENTRY},`,
  ENTRY.replaceAll(/"([^"]*)"/g, '“$1”'),
  '{ "mcp": { "notes": { "type": "local", "command": ["npx", "-y", "@acme/server-notes", "My Notes"], "environment": { "KEY": 1 } } } }',
  '[mcp_servers.notes]\ncommand = "npx"\nargs = ["-y", "@acme/server-notes", "My Notes"]\nenv = { KEY = "1" }',
  '$ claude mcp add notes -s user -e KEY=1 -- \\\n npx -y @acme/server-notes "My Notes"',
  `claude mcp add-json notes '${ENTRY}'`,
  "KEY=1 npx -y @acme/server-notes 'My Notes'",
])('every client’s way to write a server gives the same one: %s', (snippet) => {
  expect(read(snippet)).toEqual([{ name: 'notes', config: JSON.parse(ENTRY) }]);
});

test('an address keeps its headers, but no command and no model key', () => {
  const headers = { A: '!run', B: 'pa$word', C: 'Bearer ${env:TOKEN}' };
  const url = 'https://mcp.example.com/mcp';
  expect(read(JSON.stringify({ url, headers, auth: { provider: 'openai' } }))).toEqual([
    { name: 'example', config: { url, headers: { A: '$!run', B: 'pa$$word', C: 'Bearer ${TOKEN}' } } },
  ]);
  expect(read(`claude mcp add --transport http docs ${url} --header "A: b c"`)).toEqual([
    { name: 'docs', config: { url, headers: { A: 'b c' } } },
  ]);
});

test('what cannot work is named', () => {
  expect(read('npx files /path/to/folder')).toEqual([{ kind: 'placeholder', details: '/path/to/folder' }]);
  expect(read('{ "type": "sse", "url": "https://example.com/sse" }')).toMatchObject([
    { kind: 'old-transport' },
  ]);
  expect([read('{ "mcpServers": {'), read('Some words')]).toEqual([[], []]);
});

test('a command survives its form, and no paste throws', () => {
  const options = { seed: 7, numRuns: 300 };
  fc.assert(
    fc.property(fc.array(fc.string()), (words) => {
      expect(splitWords(joinWords(words))).toEqual(words);
    }),
    options,
  );
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json()), (text) => Array.isArray(read(text))),
    options,
  );
});
