import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from '../support/fixtures';
import type { ScratchHome } from '../support/home';
import type { ModelRequest } from '../support/model';
import type { Step } from '../support/replies';
import { ScratchDisk } from '../support/scratch-disk';
import { FAULTS, type Scene } from './faults';
import { chatsInPi, questionsOnDisk } from './sessions';
import { User } from './user';

const SEED = Number(process.env.SEED ?? 1);
const COUNT = Number(process.env.FAULTS ?? FAULTS.length);
const LAST_SECOND_MS = 1000;
/** The short run must hold on a machine that stalls, so it waits for a save where the long one goes by the clock. */
const IS_TIMED = Boolean(process.env.FAULTS);

const Act = fc.record({
  kind: fc.constantFrom('send', 'send', 'send after', 'type', 'edit the queue'),
  pause: fc.nat(200),
});
const Round = fc.record({
  inNewChat: fc.boolean(),
  before: fc.array(Act, { maxLength: 4 }),
  pause: fc.oneof(fc.nat(30), fc.nat(400), fc.integer({ min: 1000, max: 1200 })),
  during: fc.array(Act, { maxLength: 2 }),
});

/** Each message is a mark that occurs nowhere else. */
const marksIn = (texts: string[]) => texts.flatMap((text) => text.match(/m\d+m/g) ?? []).sort();

/** Longer than a block of the disk, so that a full one cuts its entry short. */
async function* answer({ stream }: Scene, { toolResults, messages }: ModelRequest): AsyncIterable<Step> {
  for (let piece = 0; piece < 8; piece++) {
    yield 'Some words of an answer. '.repeat(24);
    await sleep(25);
    if (stream.isCut) yield { cut: 'socket' };
    if (stream.stall) yield stream.stall;
  }
  if (toolResults.length === 0 && messages.length % 3 === 0) yield { tool: 'bash', args: { command: 'ls' } };
}

function marksKept(home: ScratchHome): string[] {
  const unsent = '.user-data/unsent.json';
  return marksIn([home.exists(unsent) ? home.read(unsent) : '', ...questionsOnDisk(home)]);
}

/** Sends all that the window still holds, as a user would, until the files have every one of these marks. */
async function sendWhatIsLeft(user: User, home: ScratchHome, due: string[]): Promise<void> {
  await expect(async () => {
    const { draft, buttons } = await user.until(
      'no work going on',
      (screen) => !screen.buttons.includes('Stop') && !screen.conversation.includes('Checking whether'),
    );
    const isLeft = draft !== '' || buttons.includes('Send again');
    if (draft !== '') await user.enter();
    else await (isLeft ? user.click('Send again') : user.openNewestChat());
    const after = await user.look();
    expect(
      isLeft || after.draft || after.buttons.some((name) => /^(Stop|Send again)$/.test(name)),
    ).toBeFalsy();
    expect(marksIn(questionsOnDisk(home))).toEqual(expect.arrayContaining(due));
  }).toPass({ intervals: [50], timeout: 60_000 });
}

test(`nothing is lost or doubled in ${COUNT} faults (seed ${SEED})`, async ({ launch, home, model }) => {
  test.setTimeout(60_000 + COUNT * 30_000);
  const disk = ScratchDisk.mount(home);
  if (!disk)
    console.warn('Skipped: the faults of the disk, since no scratch file system can be mounted here.');
  const faults = FAULTS.filter(({ needsDisk }) => disk ?? !needsDisk);
  try {
    home.connect(model);
    const user = new User(await launch());
    const scene: Scene = { user, launch, disk, stream: {} };
    model.respond((request) => answer(scene, request));
    const typedAt = new Map<string, number>();
    let marks = 0;

    async function act({ kind, pause }: { kind: string; pause: number }) {
      await sleep(pause);
      if (kind === 'edit the queue') return user.click('Edit waiting message');
      const mark = `m${++marks}m`;
      await user.type(` ${mark}`);
      typedAt.set(mark, Date.now());
      if (kind === 'type') return;
      await user.enter(kind === 'send' ? [] : ['alt']);
      // What has been sent gets no last second of grace.
      typedAt.set(mark, 0);
    }

    // Every kind comes once before any comes again.
    const deck = fc.shuffledSubarray(faults, { minLength: faults.length });
    const order = fc.sample(deck, { seed: SEED, numRuns: COUNT }).flat();
    for (const [index, round] of fc.sample(Round, { seed: SEED, numRuns: COUNT, unbiased: true }).entries()) {
      const fault = order[index]!;
      await test.step(`${index + 1}: ${fault.name} ${JSON.stringify(round)}`, async () => {
        await user.look();
        if (round.inNewChat) {
          await user.click('New chat');
          await user.until('a new chat', ({ conversation }) => marksIn([conversation]).length === 0);
        }
        for (const one of [{ kind: 'send', pause: 0 }, ...round.before]) await act(one);
        await sleep(round.pause);

        const safeUntil = fault.takesWindow ? Date.now() - LAST_SECOND_MS : Infinity;
        const marksDue = () => [...typedAt].flatMap(([mark, time]) => (time < safeUntil ? mark : []));
        if (fault.takesWindow && !IS_TIMED)
          await expect.poll(() => marksKept(home)).toEqual(expect.arrayContaining(marksDue()));
        await fault.strike(scene);
        if (!fault.takesWindow) for (const one of round.during) await act(one);
        if (fault.mend) await sleep(300).then(() => fault.mend!(scene));

        await sendWhatIsLeft(user, home, marksDue());
        const written = marksIn(questionsOnDisk(home));
        expect(written, 'each message once').toEqual([...new Set(written)]);
        await user.until('each message once on screen', ({ conversation }) => {
          const shown = marksIn([conversation]);
          return new Set(shown).size === shown.length;
        });
        for (const mark of typedAt.keys()) if (!written.includes(mark)) typedAt.delete(mark);
      });
    }

    await user.app.quit();
    const read = chatsInPi(home).flatMap((chat) => chat.map(({ text }) => text));
    expect(marksIn(read), 'what Pi reads in the files').toEqual(marksIn(questionsOnDisk(home)));
    console.log(
      `${COUNT} faults, ${marks} messages; ${marks - typedAt.size} drafts went in their last second`,
    );
  } finally {
    disk?.unmount();
  }
});
