import { randomUUID } from 'node:crypto';
import type { Step } from '../../../preload/contract/changes';
import type { Handlers } from '../../../rpc-bridge/protocol/service';
import type { storeService } from '../store-service';
import { Contents } from './contents';
import { Database } from './database';
import { Journal } from './journal';
import { Reader, SPECIAL_FILE } from './reader';
import { Recorder } from './recorder';
import { Restorer } from './restorer';
import { describe, listOf, stagesOf, wayOf } from './route';
import { gapIn, scan, type Bounds } from './scan';
import { reversed } from './state';
import { Steps } from './steps';
import { findOrphans, sweep } from './tidy';

const MOST_GAPS = 1000;

type Store = Handlers<typeof storeService>;

/** Opens the records, and first finishes whatever a crash left half done. */
export async function openStore(folder: string, bounds: Bounds): Promise<Store & { close: () => void }> {
  // Electron would show a user's .asar file as a folder, and undo would bring it back as one.
  process.noAsar = true;
  const database = new Database(folder);
  const parts = {
    contents: new Contents(database),
    steps: new Steps(database),
    journal: new Journal(folder),
  };
  const { contents, steps, journal } = parts;
  const recorder = new Recorder(parts, bounds);
  const restorer = new Restorer(parts, recorder);
  await restorer.recover();
  await recorder.recover();

  // Work in progress holds content that no step names yet, which a sweep would free.
  let underWay = 0;
  const guarded = <Result>(work: Promise<Result>): Promise<Result> => {
    underWay++;
    return work.finally(() => underWay--);
  };

  // A tool that is still running adds its step later, and holds up the sweep until then.
  const forgotten = new Set<string>();
  let isSweepDue = false;
  const free = (unwanted: Step[] = []): void => {
    for (const step of [...unwanted, ...steps.all().filter(({ chat }) => forgotten.has(chat))])
      steps.remove(step);
    isSweepDue = underWay > 0 || !journal.isEmpty;
    if (!isSweepDue) sweep(steps, contents);
  };

  return {
    begin: (opening) => guarded(recorder.begin(opening)),
    async end({ chatId, callId }) {
      const isRecorded = await guarded(recorder.end(chatId, callId));
      if (isSweepDue) free();
      return isRecorded;
    },
    doubt: ({ chatId }) => recorder.doubt(chatId),
    async survey({ paths }) {
      const found = await scan(new Reader(contents, { dry: true }), paths, bounds);
      const gaps = [...found].flatMap(([path, state]) => {
        const gap = state?.kind === 'uncovered' && state.stamp === SPECIAL_FILE ? undefined : gapIn(state);
        return gap ? { path, gap } : [];
      });
      return gaps
        .sort((a, b) => Number(a.gap === 'skipped') - Number(b.gap === 'skipped'))
        .slice(0, MOST_GAPS);
    },
    steps: ({ anchors }) => steps.at(anchors),
    names({ anchors }) {
      const byAnchor = Map.groupBy(steps.at(anchors), ({ anchor }) => anchor);
      const namesOf = (own: Step[]): string[] => {
        const changes = own.filter(({ kind }) => kind === 'tools').flatMap((step) => steps.changesOf(step));
        return describe(stagesOf(changes), own[0]?.folder ?? '').map(({ name }) => name);
      };
      return Object.fromEntries([...byAnchor].map(([anchor, own]) => [anchor, namesOf(own)]));
    },
    list: (request) => listOf(request.route, request.folder, steps),
    bytes: ({ hash, most }) => ((contents.sizes.get(hash) ?? Infinity) <= most ? contents.read(hash) : null),
    plan: async (request) => (await guarded(restorer.planner(request.wish, request.folder))).plan,
    restore: ({ head, wish, consent }) => guarded(restorer.restore(head, wish, consent)),
    leave({ head, route }) {
      const skipped = [...wayOf({ route }, head.folder, steps).stages.values()].flat();
      steps.add({ ...head, id: randomUUID() }, skipped.map(reversed).reverse());
    },
    async tidy({ chats, open }) {
      free(await findOrphans(steps, chats, open));
    },
    forget({ chat }) {
      forgotten.add(chat);
      free();
    },
    bytesUsed: () => contents.bytesUsed,
    close: () => database.close(),
  };
}
