import { expect, test } from 'vitest';
import { startEdit } from './server-edit';

test.for([
  {
    command: 'npx',
    args: ['-y', 'notes@1.2.3', '--api-key', 'hush', '--token=hush', 'My files'],
    enabled: false,
  },
  {
    command: 'db',
    args: ['postgres://me:hush@db.test/shop', 'hush0123456789abcdefgh'],
    env: { A: '!echo hush', B: '' },
  },
  { command: 'proxy', args: ['Authorization: Bearer hush'], env: { KEY: 'hush$$\nmore' }, unknown: 1 },
  {
    url: 'https://a.test/s/hush0123456789abcdefgh/mcp?key=hush&x=1',
    headers: { Authorization: 'Bearer hush' },
  },
  { command: 'notes', args: ['hush', '-xhush1', 'https://a.test/hush/sse?hush#hush'] },
  { command: 'npx', args: ['notes', 'hush', '--account', 'hush'] },
  { type: 'http', url: 'https://a.test/mcp', oauth: { clientSecret: 'hush' } },
])('the form shows no key, and saving it untouched changes nothing: %j', (config) => {
  const { draft, finish } = startEdit('notes', config);
  expect(JSON.stringify(draft)).not.toContain('hush');
  expect(finish(draft)).toEqual({ name: 'notes', config });
});

test('what is run, its flags and its folders stay readable', () => {
  const args = ['-y', '@scope/notes@1.2.3', 'k3y', '--read-only', '/home/me/Notes', 'https://a.test/v1/mcp'];
  expect(startEdit('a', { command: 'npx', args }).draft.start).toBe(
    'npx -y @scope/notes@1.2.3 •••1••• --read-only /home/me/Notes https://a.test/v1/mcp',
  );
});

test('a key is kept, replaced or refused when half erased', () => {
  const { draft, finish } = startEdit('a', { command: 'a', args: [], env: { ONE: 'one', TWO: 'two' } });
  expect(finish({ ...draft, values: 'ONE=!new\nTWO=•••2•••' })).toMatchObject({
    config: { env: { ONE: '$!new', TWO: 'two' } },
  });
  expect(finish({ ...draft, values: 'ONE=•••1••' })).toMatchObject({ kind: 'placeholder' });
});

test('a model’s key does not follow a server to another host', () => {
  const { draft, finish } = startEdit('a', { url: 'https://a.test/mcp', auth: { provider: 'plan' } });
  expect(finish({ ...draft, start: 'https://b.test/mcp' })).toEqual({
    name: 'a',
    config: { url: 'https://b.test/mcp' },
  });
});
