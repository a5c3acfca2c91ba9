import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '../support/fixtures';
import type { Step } from '../support/replies';
import { ownMegabytes, retained } from './memory';
import { chatsInPi } from './sessions';

const MINUTES = Number(process.env.SOAK_MINUTES ?? 0);
const CHATS = ['amber', 'birch', 'cedar', 'delta', 'ember', 'fjord', 'grove', 'heron'];
const SWITCHES_A_MINUTE = 50;
const ANSWERS_A_MINUTE = 2;
/** The last third may take this much more than the middle one. V8's warming up adds about 2%; garbage left lying, over 4%. */
const MOST_GROWTH = 1.03;
/** What is still held after a collection may grow by this much from the first third to the end. */
const MOST_RETAINED_GROWTH = 1.25;

const namesIn = (text: string) => CHATS.filter((name) => text.includes(name));
const mean = (numbers: number[]) => numbers.reduce((sum, one) => sum + one, 0) / numbers.length;

test('eight chats stream at once: nothing crosses over and memory levels off', async ({
  launch,
  home,
  model,
}) => {
  test.skip(!MINUTES || process.platform !== 'linux', 'Run by `npm run soak`, on Linux');
  test.setTimeout(MINUTES * 180_000 + 120_000);
  let isOver = false;
  model.respond(async function* ({ prompt }): AsyncIterable<Step> {
    const end = Date.now() + 60_000 / ANSWERS_A_MINUTE;
    for (let piece = 1; Date.now() < end; piece++) {
      if (isOver) return yield `\n\nThe end of ${prompt}.`;
      yield `More **${prompt}** words.${piece % 20 ? ' ' : '\n\n'}`;
      await sleep(200);
    }
    yield { tool: 'bash', args: { command: `echo ${prompt}` } };
  });

  const app = await launch();
  for (const name of CHATS) {
    await app.button('New chat').click();
    await expect(app.stopButton).toBeHidden();
    await app.send(name);
    await expect(app.conversation).toContainText(`More ${name} words`);
    await app.composer.fill(`Draft of ${name}`);
  }

  const memory: number[] = [];
  const held: Record<string, number>[] = [];
  const turns = MINUTES * SWITCHES_A_MINUTE;
  const start = Date.now();
  for (let turn = 0; turn < turns; turn++) {
    await sleep(Math.max(0, start + (turn * 60_000) / SWITCHES_A_MINUTE - Date.now()));
    const name = CHATS[(turn * 3) % CHATS.length]!;
    await app.openChat(name);
    await expect(app.composer).toHaveValue(`Draft of ${name}`);
    await expect(app.conversation).toContainText(`More ${name} words`);
    expect(namesIn((await app.conversation.textContent())!)).toEqual([name]);
    await expect(app.stopButton).toBeVisible();
    if (turn % 10 === 9) memory.push(ownMegabytes(app));
    if (turn === Math.floor(turns / 3) || turn === turns - 1) held.push(await retained(app));
  }

  isOver = true;
  for (const name of CHATS) {
    await app.openChat(name);
    await expect(app.conversation).toContainText(`The end of ${name}`);
  }
  await app.quit();
  const inFiles = chatsInPi(home).map((chat) => namesIn(chat.map(({ text }) => text).join()).join());
  expect(inFiles.sort()).toEqual(CHATS);

  console.log(`Memory in MB: ${memory.map(Math.round).join(' ')}`);
  console.log('Held after a collection:', held);
  for (const [what, early] of Object.entries(held[0]!))
    expect(held[1]![what]! / early, what).toBeLessThan(MOST_RETAINED_GROWTH);
  const third = Math.floor(memory.length / 3);
  expect(mean(memory.slice(-third)) / mean(memory.slice(third, -third))).toBeLessThan(MOST_GROWTH);
});
