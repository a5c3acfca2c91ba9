import {
  appendFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { test as base, expect, vi } from 'vitest';
import { ScratchHome } from '../../test/support/home';
import { createLibrary } from './library';

const test = base.extend({
  home: async ({}, use) => {
    const home = new ScratchHome();
    await use(home);
    home.remove();
  },
});

const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 20 });

function open(home: ScratchHome, env = {}) {
  const { library } = createLibrary(home.userData, { ...home.env, ...env }, () => {});
  const hits = (query) =>
    eventually(() => {
      const answer = library.search({ query });
      expect(answer.progress).toBeNull();
      return answer.hits;
    });
  return {
    ...library,
    hits,
    found: async (query) => (await hits(query)).map(({ title }) => title),
    titles: (archived = false) => library.list({ limit: 100, archived }).chats.map(({ title }) => title),
  };
}

function chat(home: ScratchHome, question, answer = 'Fine.', options = {}) {
  const session = home.session(options);
  session.turn(question, answer);
  session.save();
  return session;
}

test('lists newest first at once, and follows files that appear, grow and vanish', async ({ home }) => {
  const old = chat(home, 'Old', 'Fine.', { start: 1e12 });
  chat(home, 'Ignored', 'Fine.', { name: 'Named', start: 1.1e12 });
  home.write(join(dirname(old.file), 'bad.jsonl'), 'not a chat\n');
  const library = open(home);
  expect(library.titles()).toEqual(['', 'Named', 'Old']);
  expect(library.list({ limit: 1, archived: false })).toMatchObject({
    chats: [{ unreadable: true }],
    hasMore: true,
  });
  await library.hits('anything');

  rmSync(join(dirname(old.file), 'bad.jsonl'));
  chat(home, 'Elsewhere', 'Fine.', { cwd: home.folder('other'), start: 1.2e12 });
  old.message({ role: 'user', content: 'Quokka', timestamp: 1.3e12 });
  appendFileSync(old.file, `${JSON.stringify(old.entries.at(-1))}\n`);
  await eventually(() => expect(library.titles()).toEqual(['Old', 'Elsewhere', 'Named']));
  expect(await library.found('quokka')).toEqual(['Old']);
  expect(await library.found('old')).toEqual(['Old']);
});

test('a time or a name beyond all reason does not reach the list', ({ home }) => {
  const session = home.session({ name: 'long '.repeat(100_000), start: 1e12 });
  session.message({ role: 'user', content: 'When?', timestamp: 1e30 });
  session.save();
  const [{ title, modified }] = open(home).list({ limit: 1, archived: false }).chats;
  expect([title.length, modified]).toEqual([500, 1e12]);
});

test('notices the first chat on a machine where Pi has never run', async ({ home }) => {
  const library = open(home);
  expect(await library.hits('anything')).toEqual([]);
  chat(home, 'First');
  await eventually(() => expect(library.titles()).toEqual(['First']));
});

test('finds sessions where the environment and the settings put them', async ({ home }) => {
  const move = (question, folder) =>
    renameSync(chat(home, question).file, join(home.folder(folder), 'chat.jsonl'));
  move('By variable', 'variable');
  move('By setting', 'setting');
  move('By project', 'Pinyon/own');
  home.settings({ sessionDir: home.resolve('setting') });
  home.write('Pinyon/.pi/settings.json', { sessionDir: 'own' });
  const library = open(home, { PI_CODING_AGENT_SESSION_DIR: home.resolve('variable') });
  expect((await library.found('by')).sort()).toEqual(['By project', 'By setting', 'By variable']);
});

test('search ignores case, accents and endings, takes short Chinese queries, and has no syntax', async ({
  home,
}) => {
  chat(home, 'French', 'Le Café de Zoë, Straße 5, ΆΛΦΑ');
  chat(home, 'Chinese', '把每月的销售数据汇总成Excel表格');
  chat(home, 'Code', 'See report.docx AND "x" NEAR(y) a:b => 🙂');
  const library = open(home);
  const cases = {
    French: ['cafe', 'CAFÉ', 'cafe\u0301', 'zo', 'strasse', 'αλφα', 'zoe caf', 'french cafe'],
    Chinese: ['销', '销售', '销售数据', 'excel', 'ｅｘｃｅｌ表'],
    Code: ['report.docx', 'AND', '"x', 'NEAR(', 'a:b', 'report*', '-report', '=>', '🙂'],
  };
  for (const [title, queries] of Object.entries(cases)) {
    for (const query of queries)
      expect([query, ...new Set(await library.found(query))]).toEqual([query, title]);
  }
  for (const query of ['售销', 'afe', 'cafe OR report', '%', "'; --", '\0'])
    expect(await library.found(query)).toEqual([]);
  const [{ snippet }] = await library.hits('STRASSE cafe');
  expect(snippet.marks.map((range) => snippet.text.slice(...range))).toEqual(['Café', 'Straße']);
});

test('an exact phrase comes first, and names, other branches and tool work are searched', async ({
  home,
}) => {
  chat(home, 'Phrase', 'The annual budget is done.', { start: 1e12 });
  chat(home, 'Apart', 'The budget is annual.');
  const tree = home.session({ name: 'Holiday plans' });
  const root = tree.turn('Where?', 'Anywhere.');
  const left = tree.turn('North?', 'Tromsø.');
  tree
    .branchFrom(root)
    .turn('South?', 'Look.', [{ tool: 'read', args: { path: 'list.txt' }, result: 'Palermo' }]);
  tree.save();
  const library = open(home);
  expect(await library.found('annual budget')).toEqual(['Phrase', 'Apart']);
  expect(await library.hits('holi')).toMatchObject([{ title: 'Holiday plans', entryId: null }]);
  expect(await library.hits('tromso')).toMatchObject([{ entryId: left }]);
  expect(await library.found('palermo')).toEqual(['Holiday plans']);
  expect(library.find({ file: tree.file, text: 'tromso' })).toEqual([]);
  expect(library.find({ file: tree.file, leafId: left, text: 'tromso' })).toEqual([{ id: left, count: 1 }]);
});

test('a rewritten or deleted chat leaves the index', async ({ home }) => {
  const [edited, deleted] = [chat(home, 'Edited', 'walrus'), chat(home, 'Deleted', 'walrus zyzzyva')];
  const library = open(home);
  expect(await library.hits('walrus')).toHaveLength(2);
  writeFileSync(edited.file, readFileSync(edited.file, 'utf8').replace('walrus', 'narwhal'));
  rmSync(deleted.file);
  await eventually(async () => expect(await library.found('narwhal')).toEqual(['Edited']));
  await eventually(async () => expect(await library.found('walrus')).toEqual([]));
  const folder = join(home.userData, 'search-index');
  const holding = () =>
    readdirSync(folder).filter((name) => readFileSync(join(folder, name)).includes('yzzyva'));
  await eventually(() => expect(holding()).toEqual([]));
});

test.for(['deleted', 'overwritten', 'damaged inside'])(
  'an index that is %s is rebuilt, and marks survive',
  async (harm, { home }) => {
    const [pinned, archived] = [chat(home, 'Pinned', 'walrus', { start: 1e12 }), chat(home, 'Archived')];
    chat(home, 'Plain');
    const first = open(home);
    await first.mark({ file: pinned.file, pinned: true });
    await first.mark({ file: archived.file, archived: true });
    await first.hits('walrus');

    // The first library still has its files open, so the second gets copies.
    const userData = home.folder('second');
    home.write('second/chat-marks.json', home.read('.user-data/chat-marks.json'));
    const { DatabaseSync } = await import('node:sqlite');
    const index = join(home.folder('second/search-index'), 'index.sqlite');
    new DatabaseSync(join(home.userData, 'search-index/index.sqlite')).prepare('VACUUM INTO ?').run(index);
    if (harm === 'deleted') rmSync(index);
    else
      writeFileSync(
        index,
        readFileSync(index).fill(0x5a, harm === 'overwritten' ? 0 : 8192, statSync(index).size),
      );

    const second = open({ userData, env: home.env });
    expect(await second.found('walrus')).toEqual(['Pinned']);
    expect([second.titles(), second.titles(true)]).toEqual([['Pinned', 'Plain'], ['Archived']]);
  },
);

test('exports hold the chosen branches, and what was said stays text', async ({ home }) => {
  const session = home.session({ name: '<b>Plans</b>' });
  const root = session.turn(
    '<script>a()</script> *2*',
    'Use `<b>` <img src=x onerror=b()> [x](javascript:c()) ![p](https://example.com/p.png)',
  );
  session.turn('North?', '```js\nopen');
  session.branchFrom(root).turn('South?', '**Palermo**');
  const file = session.save();
  const library = open(home);
  const exported = async (format, wholeTree) => {
    await library.export({ file, format, target: home.resolve('out'), extent: { wholeTree }, locale: 'en' });
    return home.read('out');
  };

  for (const format of ['markdown', 'html', 'jsonl']) {
    expect(await exported(format, false)).toSatisfy(
      (text) => text.includes('Palermo') && !text.includes('North'),
    );
    expect(await exported(format, true)).toSatisfy(
      (text) => text.includes('Palermo') && text.includes('North'),
    );
  }
  const html = await exported('html', true);
  expect(html).toContain('<strong>Palermo</strong>');
  expect(html).not.toMatch(/<script|<img|<b>|href="javascript/);
  const markdown = await exported('markdown', true);
  expect(markdown).toContain('\\<script>a()\\</script> \\*2\\*');
  expect(markdown).toContain('Use `<b>` \\<img');
  expect(markdown).toContain('```js\nopen\n```');
  expect(await exported('jsonl', true)).toBe(readFileSync(file, 'utf8'));
});
