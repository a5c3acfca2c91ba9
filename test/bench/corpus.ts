import type { ScratchHome } from '../support/home';
import type { SessionBuilder } from '../support/session-builder';
import { Prose, times } from './prose';

const NOW = Date.UTC(2026, 11, 1);
const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** A chat that a workload can find: by `title` in the list, and by `marker` in its text. */
export interface KnownChat {
  title: string;
  marker: string;
}

export type Corpus = ReturnType<typeof writeCorpus>;

/** Fills a home with a year of chats in 20 folders: mostly short, a few long. */
export function writeCorpus(home: ScratchHome, { seed, chats }: { seed: number; chats: number }) {
  const prose = new Prose(seed);
  const projects = times(20, (index) => {
    const folder = `projects/project-${String(index).padStart(2, '0')}`;
    home.write(`${folder}/notes.md`, `# Notes\n\n${prose.paragraph()}\n`);
    home.write(`${folder}/src/index.ts`, `${prose.code(20)}\n`);
    return home.resolve(folder);
  });

  /** One exchange, of 2 + 2 × `calls` entries. */
  function turn(chat: SessionBuilder, ending = '', calls = prose.pick([0, 0, 1, 1, 2, 3])) {
    chat.user(prose.paragraph());
    times(calls, () => chat.tool(prose.toolUse(), prose.sentence()));
    return chat.assistant(prose.markdown() + (ending && `\n\n${ending}`));
  }

  function known(
    title: string,
    marker: string,
    age: number,
    project: number,
    fill: (chat: SessionBuilder) => void,
  ) {
    const chat = home.session({ cwd: projects[project], name: title, start: NOW - age });
    fill(chat);
    chat.save();
    return { title, marker } satisfies KnownChat;
  }

  const ofLength = (entries: number, age: number) =>
    known(`Bench ${entries} entries`, `END${entries}MARK`, age, 0, (chat) => {
      while (chat.entries.length < entries - 10) turn(chat);
      while (chat.entries.length < entries - 2) turn(chat, '', 0);
      turn(chat, `END${entries}MARK`, 0);
    });

  const withRareWord = (title: string, word: string, age: number) =>
    known(title, word, age, 13, (chat) =>
      times(12, (index) => turn(chat, index === 3 ? `The supplier code is ${word}.` : '')),
    );

  // The first four are the newest chats, so that every app lists them without scrolling.
  const named = {
    tiny: ofLength(4, HOUR),
    medium: ofLength(200, 2 * HOUR),
    huge: ofLength(10_000, 6 * HOUR),
    /** 300 turns and 40 leaves: a trunk of 105, then 39 branches of 5. */
    tree: known('Bench tree 300 turns', 'ENDTREEMARK', 8 * HOUR, 0, (chat) => {
      const forkPoints = times(105, () => turn(chat)).slice(0, -1);
      for (let branch = 1; branch <= 39; branch++) {
        chat.branchFrom(prose.pick(forkPoints));
        forkPoints.push(...times(4, () => turn(chat)));
        turn(chat, branch === 39 ? 'ENDTREEMARK' : '', 0);
      }
    }),
    rareRecent: withRareWord('Recent supplier notes', 'wombatgrid', 60 * DAY),
    rareOld: withRareWord('Old supplier notes', 'quokkaflux', 300 * DAY),
  };

  for (let count = Object.keys(named).length; count < chats; count++) {
    const chat = home.session({
      cwd: projects[count % projects.length],
      name: prose.random() < 0.3 ? prose.words(4) : undefined,
      start: NOW - prose.int(24, 365 * 24) * HOUR,
    });
    times(1 + Math.floor(prose.random() ** 3 * 40), () => turn(chat));
    chat.save();
  }
  return named;
}
