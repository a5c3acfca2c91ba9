import { Writable } from 'node:stream';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { LineSplitter, RecordWriter } from './framing';

function split(bytes, cuts = []) {
  const lines = [];
  const splitter = new LineSplitter((line) => lines.push(line));
  const edges = [0, ...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  edges.slice(1).forEach((end, index) => splitter.push(bytes.subarray(edges[index], end)));
  splitter.end();
  return lines;
}

const awkward = fc.constantFrom(
  '\u2028',
  '\u2029',
  '\r',
  '\n',
  '\u0085',
  '\ufeff',
  '汉',
  '🌲',
  '"',
  '\\',
  'a',
);

test('records arrive intact however the bytes are cut', () => {
  const text = fc.string({
    unit: fc.oneof(awkward, fc.string({ unit: 'binary', minLength: 1, maxLength: 1 })),
  });
  const records = fc.array(fc.tuple(text, fc.constantFrom('\n', '\r\n')));
  fc.assert(
    fc.property(records, fc.array(fc.nat(), { size: 'large' }), (written, cuts) => {
      const lines = written.map(([value]) => JSON.stringify({ value }));
      const bytes = Buffer.from(lines.map((line, index) => line + written[index][1]).join(''));
      expect(split(bytes, cuts)).toEqual(lines);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('only LF ends a line, one CR before it goes, and the last line needs neither', () => {
  expect(split(Buffer.from('a\rb\u2028c\r\r\n\nlast'))).toEqual(['a\rb\u2028c\r', '', 'last']);
});

test('a 100 MB record arrives whole, and each byte is copied once', () => {
  const record = '汉字🌲'.repeat(10_000_000);
  const bytes = Buffer.from(`${record}\n`);
  const cuts = Array.from({ length: bytes.length >> 16 }, (_, index) => index * 65_535);
  const concat = vi.spyOn(Buffer, 'concat');
  const lines = split(bytes, cuts);
  const copied = concat.mock.results.reduce((sum, { value }) => sum + value.length, 0);
  concat.mockRestore();
  expect(lines.length === 1 && lines[0] === record).toBe(true);
  expect(copied).toBeLessThanOrEqual(bytes.length);
});

test('records wait while the stream is full, then go in order, before its end', async () => {
  const written = [];
  const held = [];
  const stream = new Writable({
    highWaterMark: 1,
    write(chunk, _, done) {
      written.push(String(chunk));
      held.push(done);
    },
  });
  const writer = new RecordWriter(stream);
  for (const n of [1, 2, 3]) writer.write({ n });
  writer.end();
  writer.write({ n: 4 });
  expect(stream.writableLength).toBe('{"n":1}\n'.length);
  expect(stream.writableEnded).toBe(false);

  await vi.waitFor(() => {
    held.shift()?.();
    expect(stream.writableFinished).toBe(true);
  });
  expect(written).toEqual(['{"n":1}\n', '{"n":2}\n', '{"n":3}\n']);
});
