import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SessionManager } from '@earendil-works/pi-coding-agent';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { saveCopy } from '../export/save';
import { textOf } from './entry-body';
import { OpenSessions } from './open-sessions';
import { pictureAddress, readPicture } from './pictures';
import type { Session } from './session';
import { SessionFile } from './session-file';

const folder = mkdtempSync(join(tmpdir(), 'pinyon-reader-'));
afterAll(() => rmSync(folder, { recursive: true }));

const timestamp = '2026-01-01T00:00:00.000Z';
const header = { type: 'session', version: 3, id: 'session', timestamp, cwd: folder };
const say = (id, parentId, content = `text ${id}`) => ({
  type: 'message',
  id,
  parentId,
  timestamp,
  message: { role: 'user', content, timestamp: 1 },
});
const linesOf = (...records) =>
  records.map((one) => `${typeof one === 'string' ? one : JSON.stringify(one)}\n`).join('');
const [a, b, c] = [say('a', null), say('b', 'a'), say('c', 'b')];
const clean = linesOf(header, a, b, c);

let count = 0;
function save(content) {
  const file = join(folder, `${count++}.jsonl`);
  writeFileSync(file, content);
  return file;
}
const read = (content) => new SessionFile(save(content)).read();
const shown = (session: Session) =>
  session
    .branch()
    .filter(({ kind }) => kind !== 'hidden')
    .map(({ id }) => textOf(session.record(id)!));
const piHistory = (file) =>
  SessionManager.open(file)
    .buildSessionContext()
    .messages.map((message) => message.content);

const ABC = ['text a', 'text b', 'text c'];
const withoutLinks = ({ id: _id, parentId: _parentId, ...rest }) => rest;

describe.each([
  ['a clean file', clean, ABC, {}],
  ['CRLF', clean.replaceAll('\n', '\r\n'), ABC, {}],
  ['blank lines', `\n${clean.replaceAll('\n', '\n \n\n')}`, ABC, {}],
  ['no last line feed', clean.trimEnd(), ABC, {}],
  ['a byte order mark', `\ufeff${clean}`, ABC, { needsRepair: true }],
  ['format 1', linesOf({ ...header, version: undefined }, ...[a, b, c].map(withoutLinks)), ABC, {}],
  ['format 2', linesOf({ ...header, version: 2 }, a, b, c), ABC, {}],
  [
    'an unknown type',
    linesOf(header, a, { type: 'new', id: 'x', parentId: 'a' }, say('b', 'x'), c),
    ABC,
    { unknown: 1 },
  ],
  ['a torn last line', `${clean}{"type":"mess`, ABC, { tornEnd: true }],
  ['a damaged line', linesOf(header, a, '{"type":"mess', b, c), ABC, { lines: [3], lineCount: 1 }],
  [
    'JSON that is no entry',
    linesOf(header, a, b, c, '[1]'),
    ABC,
    { lines: [5], lineCount: 1, needsRepair: true },
  ],
  ['a missing parent', linesOf(header, a, say('b', 'gone'), c), ABC, { links: 1, needsRepair: true }],
  ['a cycle', linesOf(header, say('a', 'c'), b, c), ABC, { links: 1, needsRepair: true }],
  ['its own parent', linesOf(header, a, say('b', 'b'), c), ABC, { links: 1, needsRepair: true }],
  ['a line twice', linesOf(header, a, b, b, c), ABC, {}],
  ['an id twice', linesOf(header, a, b, say('a', 'b', 'text c')), ABC, { links: 1, needsRepair: true }],
  ['no header', linesOf(a, b, c), ABC, { needsRepair: true }],
])('%s', (_, content, texts, damage) => {
  test('is shown in full, with what is wrong, and left as it is', () => {
    const file = save(content);
    const session = new SessionFile(file).read();
    expect(shown(session)).toEqual(texts);
    expect(session.damage).toEqual({
      lines: [],
      lineCount: 0,
      tornEnd: false,
      links: 0,
      unknown: 0,
      needsRepair: false,
      ...damage,
    });
    expect(readFileSync(file, 'utf8')).toBe(content);
  });

  test('gives Pi the same history, from a copy if it needs repair', async () => {
    const file = save(content);
    const session = new SessionFile(file).read();
    expect(piHistory(await saveCopy(session, folder, folder))).toEqual(texts);
    if (!session.damage.needsRepair) expect(piHistory(file)).toEqual(texts);
  });
});

test('history from before a compaction stays readable, and a copy of format 1 keeps what Pi kept', async () => {
  const compaction = {
    type: 'compaction',
    timestamp,
    summary: 'so far',
    firstKeptEntryIndex: 2,
    tokensBefore: 9,
  };
  const hook = {
    type: 'message',
    timestamp,
    message: { role: 'hookMessage', content: 'hook', display: true },
  };
  const old = linesOf({ ...header, version: undefined }, withoutLinks(a), withoutLinks(b), compaction, hook);
  const session = read(old);
  expect(session.entries.map(({ kind }) => kind)).toEqual(['user', 'user', 'compaction', 'extension']);
  expect(shown(session)).toEqual(['text a', 'text b', 'so far', 'hook']);
  expect(piHistory(await saveCopy(session, folder, folder))).toEqual(piHistory(save(old)));
});

test('a file read as it grows gives what one reading gives, wherever the writes are cut', () => {
  const bytes = Buffer.from(
    linesOf(header, a, 'damaged', say('b', 'a', '中文\u2028🙂'), '', c).replace('\n', '\r\n'),
  );
  const whole = read(bytes);
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer({ min: 1, max: bytes.length - 1 })), (cuts) => {
      const file = save('');
      const reader = new SessionFile(file);
      const { epoch } = reader.read();
      [0, ...cuts.sort((x, y) => x - y)].forEach((from, at) => {
        appendFileSync(file, bytes.subarray(from, cuts[at]));
        reader.read();
      });
      expect(reader.read()).toMatchObject({ epoch, entries: whole.entries, damage: whole.damage });
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('any records at all give a sound tree', () => {
  const id = fc.oneof(fc.constantFrom('a', 'b', 'c', null), fc.jsonValue({ maxDepth: 1 }));
  const message = fc.record({
    role: fc.constantFrom('user', 'assistant', 'toolResult', 'bashExecution', 'other'),
    content: fc.jsonValue({ maxDepth: 2 }),
    usage: fc.jsonValue({ maxDepth: 1 }),
  });
  const record = fc.record({
    type: fc.constantFrom('message', 'label', 'compaction'),
    id,
    parentId: id,
    message,
  });
  fc.assert(
    fc.property(fc.array(record), (records) => {
      const seen = new Set([null]);
      for (const entry of read(linesOf(header, ...records)).entries) {
        expect([seen.has(entry.parentId), seen.has(entry.id)]).toEqual([true, false]);
        seen.add(entry.id);
      }
    }),
    { seed: 1 },
  );
});

test('a rewritten file starts a new epoch, even if it is longer', () => {
  const file = save(linesOf(header, a));
  const reader = new SessionFile(file);
  const { epoch } = reader.read();
  writeFileSync(file, linesOf(header, say('a', null, 'changed'), b));
  expect(reader.read().epoch).not.toBe(epoch);
  expect(shown(reader.read())).toEqual(['changed', 'text b']);
});

test('a large picture stays out of the outline, and is served as a picture whatever it claims to be', () => {
  const bytes = Buffer.alloc(3_000_000, 7);
  const file = save(
    linesOf(
      header,
      say('a', null, [{ type: 'image', mimeType: 'text/html', data: bytes.toString('base64') }]),
      b,
    ),
  );
  const sessions = new OpenSessions();
  expect(JSON.stringify(sessions.require(file).entries).length).toBeLessThan(400);
  const picture = readPicture(sessions, pictureAddress(file, 'a', 0))!;
  expect([picture.mimeType, bytes.equals(picture.bytes)]).toEqual(['image/png', true]);
  expect(readPicture(sessions, pictureAddress(file, 'b', 0))).toBeNull();
});

test('what is no session is told apart from what is not there', () => {
  const sessions = new OpenSessions();
  const found = [join(folder, 'none.jsonl'), save('{"type":"row"}\n'), save('words\n'), folder].map((file) =>
    sessions.find(file),
  );
  expect(found).toEqual(['missing', 'unreadable', 'unreadable', 'unreadable']);
});
