import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, test as base, vi } from 'vitest';
import { RECORD_LIMITS } from '../../../preload/contract/change-rules';
import { RecordedFolder, undoing } from '../../../test/support/recorded-folder';

const test = base.extend<{ work: RecordedFolder }>({
  async work({}, use) {
    using work = await new RecordedFolder().open();
    await use(work);
  },
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** The disk fills as the restore comes to a file, once or for good. */
function fillDiskAt(name: string, forGood: boolean) {
  const { renameSync } = fs;
  let isFull = false;
  vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    const fails = forGood ? (isFull ||= String(to).endsWith(name)) : String(to).endsWith(name);
    if (fails) throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
    renameSync(from, to);
  });
}

test('a clash keeps both unless the user says otherwise, and what it replaces can be had back', async ({
  work,
}) => {
  work.write('a.txt', 'first');
  const turn = await work.tool(() => ['a.txt', 'new.txt'].forEach((name) => work.write(name, 'Pi')));
  work.write('a.txt', 'mine');
  work.write('new.txt', 'mine too');
  await work.restore(undoing(turn));
  expect(['a.txt', 'a (restored).txt', 'new.txt'].map((name) => work.read(name))).toEqual([
    'mine',
    'first',
    'mine too',
  ]);

  const before = work.picture();
  const { id } = await work.restore(undoing(turn), { 'a.txt': 'restore', 'new.txt': 'restore' });
  expect([work.read('a.txt'), fs.existsSync(work.at('new.txt'))]).toEqual(['first', false]);
  await work.restore({ restoreId: id! });
  expect(work.picture()).toEqual(before);
});

test('a hand edit that a later turn overwrote comes back when both turns are undone', async ({ work }) => {
  work.write('a.txt', 'first');
  const one = await work.tool(() => work.write('a.txt', 'Pi'));
  work.write('a.txt', 'mine');
  const two = await work.tool(() => work.write('a.txt', 'Pi again'));
  await work.restore(undoing(one, two));
  expect([work.read('a.txt'), work.read('a (restored).txt')]).toEqual(['mine', 'first']);
});

test('a new folder stays for the file that the user put in it, and a deleted one is made again', async ({
  work,
}) => {
  work.write('old/a.txt', 'a');
  const turn = await work.tool(() => {
    work.write('new/pi.txt', 'Pi');
    work.remove('old/a.txt');
  });
  work.write('new/mine.txt', 'mine');
  work.remove('old');
  await work.restore(undoing(turn));
  expect(Object.keys(work.picture()).sort()).toEqual(['new', 'new/mine.txt', 'old', 'old/a.txt']);
});

test('nothing is written or removed through a link', async ({ work }) => {
  work.write('docs/a.txt', 'first');
  const turn = await work.tool(() => {
    work.remove('docs/a.txt');
    work.write('docs/b.txt', 'same');
  });
  work.write('../outside/b.txt', 'same');
  work.remove('docs');
  fs.symlinkSync('../outside', work.at('docs'));
  const { plan, count } = await work.restore(undoing(turn));
  expect(plan.items).toMatchObject([{ name: 'docs/a.txt', how: 'blocked', gap: 'in-the-way' }]);
  expect([count, fs.readdirSync(work.at('../outside'))]).toEqual([0, ['b.txt']]);
});

test('a plan that no longer holds is shown again and changes nothing', async ({ work }) => {
  const wish = undoing(await work.tool(() => work.write('a.txt', 'Pi')));
  const { token } = await work.plan(wish);
  work.write('a.txt', 'mine');
  const outcome = await work.store.restore({
    head: work.head('undo'),
    wish,
    consent: { token, choices: {} },
  });
  expect([outcome.status, work.read('a.txt')]).toEqual(['ask', 'mine']);
});

test.for([false, true])(
  'a full disk rolls a restore back, or the next start finishes it (for good: %s)',
  async (forGood, { work }) => {
    const names = ['a', 'b', 'c'];
    for (const name of names) work.write(`${name}.txt`, `old ${name}`);
    const before = work.picture();
    const turn = await work.tool(() => names.forEach((name) => work.write(`${name}.txt`, `new ${name}`)));
    fillDiskAt('b.txt', forGood);
    await expect(work.restore(undoing(turn))).rejects.toThrow('no space');
    expect(fs.readdirSync(work.folder).map((name) => work.read(name))).toEqual([
      forGood ? 'old a' : 'new a',
      'new b',
      'new c',
    ]);
    const interrupted = work.picture();
    vi.restoreAllMocks();
    await work.open();
    expect(work.picture()).toEqual(forGood ? before : interrupted);
  },
);

test('a second try after a full disk can be undone whole, and the next start leaves that be', async ({
  work,
}) => {
  const names = ['a.txt', 'b.txt', 'c.txt'];
  for (const name of names) work.write(name, `old ${name}`);
  const turn = await work.tool(() => names.forEach((name) => work.write(name, `new ${name}`)));
  const after = work.picture();
  fillDiskAt('b.txt', true);
  await expect(work.restore(undoing(turn))).rejects.toThrow('no space');
  vi.restoreAllMocks();
  // There is room for the rest now, but not for taking back what the first try did.
  fillDiskAt('a.txt', false);
  await expect(work.restore(undoing(turn))).rejects.toThrow('no space');
  vi.restoreAllMocks();
  const { id } = await work.restore(undoing(turn));
  await work.restore({ restoreId: id! });
  await work.open();
  expect(work.picture()).toEqual(after);
});

test('what a tool did before a crash can be undone, if the user ticks it', async ({ work }) => {
  work.write('a.txt', 'first');
  const head = work.head('tools');
  await work.store.begin({
    chatId: 'a',
    callId: '1',
    head,
    reach: { named: [], handed: [], wide: true },
    ignored: [],
  });
  work.remove('a.txt');
  await work.open();
  expect((await work.restore(undoing(head.anchor))).count).toBe(0);
  await work.restore(undoing(head.anchor), { 'a.txt': 'restore' });
  expect(work.read('a.txt')).toBe('first');
});

test('of overlapping tools, each owns what it names, and the rest is uncertain', async ({ work }) => {
  const turn = await work.tool(
    async () => {
      await work.tool(() => work.write('theirs.txt', 'b'), {
        chatId: 'b',
        named: ['theirs.txt'],
        wide: false,
      });
      work.write('ours.txt', 'a');
      work.write('unknown.txt', '?');
    },
    { named: ['ours.txt'] },
  );
  expect((await work.list(turn)).changes).toMatchObject([
    { name: 'ours.txt', uncertain: false },
    { name: 'unknown.txt', uncertain: true },
  ]);
  await work.restore(undoing(turn));
  expect(fs.readdirSync(work.folder)).toEqual(['theirs.txt', 'unknown.txt']);
});

test('ignored files, large files and named files outside are covered; git and dependencies are left alone', async ({
  work,
}) => {
  const [photo, taken] = [randomBytes(3e6), new Date('2020-05-01')];
  const names = ['.env', '.git/HEAD', 'node_modules/x/a.js', '../outside.txt'];
  for (const name of names) work.write(name, 'old');
  work.write('.gitignore', '.env');
  work.write('photo.raw', photo);
  work.write('copy.raw', photo);
  fs.utimesSync(work.at('photo.raw'), taken, taken);
  const change = () => [...names.map((name) => work.write(name, 'new')), work.remove('photo.raw')];
  await work.restore(undoing(await work.tool(change, { named: ['../outside.txt', '.git/HEAD'] })));
  expect(names.map((name) => work.read(name))).toEqual(['old', 'new', 'new', 'old']);
  expect(fs.readFileSync(work.at('photo.raw')).equals(photo)).toBe(true);
  expect(fs.statSync(work.at('photo.raw')).mtime).toEqual(taken);
  expect(await work.store.bytesUsed()).toBeLessThan(photo.length + 100);
  expect(fs.statSync(work.storeFolder).mode & 0o077).toBe(0);
});

test('what has no copy is named, and renaming it does not make undo delete it', async ({ work }) => {
  for (const [name, size] of Object.entries({ 'film.mov': RECORD_LIMITS.fileBytes + 1, 'online.doc': 1e6 })) {
    work.write(name, '');
    fs.truncateSync(work.at(name), size);
  }
  work.write('node_modules/a.js', 'only copy');
  expect(await work.store.survey({ paths: [work.folder] })).toEqual([
    { path: work.at('film.mov'), gap: 'too-large' },
    { path: work.at('online.doc'), gap: 'cloud' },
    { path: work.at('node_modules'), gap: 'skipped' },
  ]);
  const turn = await work.tool(() => {
    fs.renameSync(work.at('film.mov'), work.at('holiday.mov'));
    fs.renameSync(work.at('node_modules'), work.at('vendor'));
  });
  expect((await work.restore(undoing(turn))).count).toBe(0);
  expect(fs.readdirSync(work.folder)).toEqual(['holiday.mov', 'online.doc', 'vendor']);
});

test('in a whole home folder only named files are copied', async ({ work }) => {
  work.folder = work.home;
  work.write('notes.txt', 'old');
  work.write('other.txt', 'never copied');
  const turn = await work.tool(() => work.write('notes.txt', 'new'), { named: ['notes.txt'] });
  expect(await work.list(turn)).toMatchObject({ total: 1, partial: 'too-wide' });
  expect(await work.store.bytesUsed()).toBe(6);
  await work.restore(undoing(turn));
  expect(work.read('notes.txt')).toBe('old');
});

test('records follow a folder that was moved', async ({ work }) => {
  const turn = await work.tool(() => work.write('a.txt', 'Pi'));
  fs.renameSync(work.folder, (work.folder = path.join(work.home, 'moved')));
  await work.restore(undoing(turn));
  expect(work.picture()).toEqual({});
});

test('records outlive their chat while a fork has the turn, and go with the last one', async ({ work }) => {
  work.write('a.txt', 'first');
  const turn = await work.tool(() => work.remove('a.txt'));
  const fork = work.at('../elsewhere/fork.jsonl');
  work.write(fork, JSON.stringify({ type: 'message', id: turn.split(':')[0] }));
  await work.store.tidy({ chats: [fork], open: [] });
  await work.restore(undoing(turn));
  expect(work.read('a.txt')).toBe('first');
  work.remove(fork);
  await work.store.tidy({ chats: [], open: [] });
  expect([await work.store.steps({ anchors: [turn] }), await work.store.bytesUsed()]).toEqual([[], 0]);
});

test('a chat that is forgotten while its tool runs leaves no record', async ({ work }) => {
  await work.tool(() => work.write('a.txt', 'first'));
  const turn = await work.tool(() => {
    work.write('a.txt', 'second');
    return work.store.forget({ chat: work.chat });
  });
  expect([await work.store.steps({ anchors: [turn] }), await work.store.bytesUsed()]).toEqual([[], 0]);
});

test('old records expire and say so', async ({ work }) => {
  const turn = await work.tool(() => work.write('a.txt', 'Pi'));
  vi.setSystemTime(Date.now() + (RECORD_LIMITS.days + 1) * 86_400_000);
  await work.store.tidy({ chats: [], open: [work.chat] });
  expect(await work.plan(undoing(turn))).toMatchObject({ total: 0, expired: true });
  expect(await work.store.bytesUsed()).toBe(0);
});

test('an Electron archive comes back as the file that it was', async ({ work }) => {
  const index = Buffer.from('{"files":{}}');
  const archive = Buffer.concat([Buffer.from(new Uint32Array([4, 20, 16, index.length]).buffer), index]);
  work.write('app.asar', archive.toString());
  await work.restore(undoing(await work.tool(() => work.write('app.asar', 'other'))));
  expect(work.read('app.asar')).toBe(archive.toString());
});
