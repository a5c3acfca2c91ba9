import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RecordedFolder } from '../../../test/support/recorded-folder';

// Names overlap, so that files, folders and links keep taking each other's places.
const name = fc.constantFrom('a', 'b', 'a/b', 'a/c', 'a/b/d', '照片 1');
const bytes = fc.oneof(
  fc.constantFrom('', 'one\n', 'two\r\n').map((text) => Buffer.from(text)),
  fc.uint8Array({ maxLength: 12 }),
);
const act = fc.record({
  kind: fc.constantFrom('write', 'write', 'delete', 'rename', 'folder', 'link', 'mode', 'line'),
  name,
  other: name,
  bytes,
  line: fc.nat(2),
});
const event = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      kind: fc.constant('turn'),
      batches: fc.array(fc.array(act, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 2 }),
    }),
  },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant('hand'), line: fc.nat(2), bytes }) },
  {
    weight: 4,
    arbitrary: fc.record({ kind: fc.constantFrom('move', 'move', 'move and regret', 'leave'), to: fc.nat() }),
  },
  { weight: 1, arbitrary: fc.record({ kind: fc.constant('restart') }) },
);

/** The model: each place in the tree remembers Pi's files and lines whole, and the user's are the same everywhere. */
interface Place {
  anchors: string[];
  files: Record<string, string>;
  lines: string[];
}

const textOf = (pis: string[], users: string[]) =>
  pis.map((line, at) => `${line}\r\n-${at}-\n${users[at]}\n=${at}=\n`).join('');

test('random turns, hand edits and moves about the tree leave every byte as the model says', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(event, { minLength: 8, maxLength: 24 }), async (events) => {
      using work = await new RecordedFolder().open();
      const userLines = ['user 0', 'user 1', 'user 2'];
      let here: Place = { anchors: [], files: {}, lines: ['pi 0', 'pi 1', 'pi 2'] };
      const places = [here];
      let edits = 0;
      work.write('shared.txt', textOf(here.lines, userLines));
      work.write('mine.bin', '');
      let mine = work.picture()['mine.bin'];
      const pisFiles = () =>
        Object.fromEntries(Object.entries(work.picture()).filter(([key]) => !/^(shared|mine)/.test(key)));

      function perform(
        { kind, name, other, bytes, line }: typeof act extends fc.Arbitrary<infer Act> ? Act : never,
        lines: string[],
      ) {
        const at = work.at(name);
        try {
          if (kind === 'write') work.write(name, bytes);
          if (kind === 'delete') work.remove(name);
          if (kind === 'rename') fs.renameSync(at, work.at(other));
          if (kind === 'folder') fs.mkdirSync(at, { recursive: true });
          if (kind === 'link') fs.symlinkSync(other, at);
          if (kind === 'mode') fs.chmodSync(at, [0o700, 0o750, 0o755][line]!);
        } catch {
          // As a command may fail.
        }
        if (kind !== 'line') return;
        lines[line] = `pi edit ${++edits}`;
        work.write('shared.txt', textOf(lines, userLines));
      }

      for (const step of events) {
        if (step.kind === 'restart') {
          await work.open();
        } else if (step.kind === 'hand') {
          userLines[step.line] = `user edit ${++edits}`;
          work.write('shared.txt', textOf(here.lines, userLines));
          work.write('mine.bin', step.bytes);
          mine = work.picture()['mine.bin'];
        } else if (step.kind === 'turn') {
          const [anchors, lines] = [[...here.anchors], [...here.lines]];
          for (const acts of step.batches)
            anchors.push(await work.tool(() => acts.forEach((each) => perform(each, lines))));
          places.push((here = { anchors, lines, files: pisFiles() }));
        } else {
          const there = places[step.to % places.length]!;
          const only = (a: Place, b: Place) => a.anchors.filter((anchor) => !b.anchors.includes(anchor));
          const route = { back: only(here, there), forward: only(there, here) };
          if (step.kind === 'leave') {
            const head = work.head('left');
            await work.store.leave({ head, route });
            places.push((here = { ...here, anchors: [...there.anchors, head.anchor] }));
          } else {
            const { id, plan, missed } = await work.restore({ route });
            expect(plan.items.filter(({ how }) => how === 'clash' || how === 'blocked')).toEqual([]);
            expect(missed).toBe(0);
            if (step.kind === 'move') here = there;
            else if (id) await work.restore({ restoreId: id });
          }
        }
        expect(pisFiles()).toEqual(here.files);
        expect(work.read('shared.txt')).toBe(textOf(here.lines, userLines));
        expect(work.picture()['mine.bin']).toBe(mine);
      }
    }),
    { seed: 8, numRuns: 60 },
  );
}, 120_000);
