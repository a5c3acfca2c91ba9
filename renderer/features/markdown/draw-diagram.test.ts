import { expect, test } from 'vitest';
import { drawDiagram } from './draw-diagram';

const TALK = 'sequenceDiagram\nA->>B: hello';

test.each([
  '%%{init: {"theme": "base", "themeVariables": {"signalColor": "#000"}}}%%',
  '---\nconfig:\n  theme: default\n---',
  '%%{init: {"sequence": {"theme": "forest"}}}%%',
])('a diagram that opens with %j is drawn in the themes of the window', async (opening) => {
  const plain = await drawDiagram(TALK);
  expect(plain.dark).not.toBe(plain.light);
  expect(await drawDiagram(`${opening}\n${TALK}`)).toEqual(plain);
});

test('a diagram cannot lift its own limits', async () => {
  const source = '%%{init: {"secure": [], "limits": {"maxOutputLength": 1e9}}}%%\npacket-beta\n0-99999: "x"';
  await expect(drawDiagram(source)).rejects.toMatchObject({ code: 'LIMIT' });
});

test('nor can it make itself a link to a script', async () => {
  const source = '%%{init: {"securityLevel": "loose"}}%%\nflowchart LR\nA-->B\nclick A "javascript:alert(1)"';
  expect((await drawDiagram(source)).light).not.toContain('javascript:');
});
