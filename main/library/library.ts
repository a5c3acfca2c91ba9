import { statSync } from 'node:fs';
import { join } from 'node:path';
import { bodyOf } from '../../preload/contract/body-of';
import { setLocale } from '../../locales/catalogue';
import type { libraryService } from '../../preload/contract/library';
import type { mapLibraryService } from '../../preload/contract/map';
import type { Body, OutlineEntry } from '../../preload/contract/transcript';
import type { Emit, Handlers } from '../../rpc-bridge/protocol/service';
import { Cache } from './catalog/cache';
import { Catalog } from './catalog/catalog';
import { listChats } from './catalog/chat-list';
import { type Environment, SessionFolders } from './catalog/session-folders';
import { UserMarks } from './catalog/user-marks';
import type { CopyOptions } from './export/save';
import { createMapLibrary } from './map';
import { readChatEnd } from './reader/chat-end';
import { payloadOf, textOf } from './reader/entry-body';
import { OpenSessions } from './reader/open-sessions';
import { pictureAddress, readPicture } from './reader/pictures';
import { CURRENT_FORMAT, Session } from './reader/session';
import { findInEntries } from './search/find';
import { lastToMention } from './search/mentions';
import { search } from './search/search';

const MOST_HITS = 60;
const LAST_BODIES = 24;

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

export function createLibrary(
  userData: string,
  env: Environment,
  emit: Emit<typeof libraryService>,
): {
  library: Handlers<typeof libraryService>;
  map: Handlers<typeof mapLibraryService>;
  sessionFiles: () => string[];
} {
  const folders = new SessionFolders(env);
  const marks = new UserMarks(join(userData, 'chat-marks.json'));
  const cache = new Cache(join(userData, 'search-index'));
  const sessions = new OpenSessions();
  const hidden = new Set<string>();
  const shown = new Set<string>();
  const catalog: Catalog = new Catalog(cache, folders, () => marks.folders, {
    listChanged: () => emit('listChanged', undefined),
    indexChanged: () => emit('indexChanged', { progress: catalog.progress }),
    fileChanged: (file) => emit('fileChanged', { file }),
  });

  function refresh(file: string, cwd?: string): void {
    if (cwd && folders.ownedBy(cwd).length > 0) marks.addFolder(cwd);
    catalog.refresh(file);
  }

  async function copyOf(session: Session, cwd: string, options: CopyOptions): Promise<string> {
    const { saveCopy } = await import('./export/save');
    const copy = await saveCopy(session, folders.forNewSession(cwd), cwd, options);
    refresh(copy, cwd);
    return copy;
  }

  const listed = (file: string) =>
    catalog.read(() => cache.all<{ title: string }>('SELECT title FROM chats WHERE file = ?', file))[0];

  /** An address could name any file. The list covers a page that got its bodies from an earlier library. */
  const mayShow = (file: string): boolean => shown.has(file) || listed(file) !== undefined;

  function bodyIn(file: string, session: Session | undefined, id: string): Body | null {
    shown.add(file);
    const record = session?.record(id);
    return record ? bodyOf(payloadOf(record), (position) => pictureAddress(file, id, position)) : null;
  }

  function lastBodies(file: string, session: Session, entries: OutlineEntry[]): Map<string, Body | null> {
    const last = entries.slice(-4 * LAST_BODIES).filter(({ kind }) => kind !== 'hidden');
    return new Map(last.slice(-LAST_BODIES).map(({ id }) => [id, bodyIn(file, session, id)]));
  }

  const map = createMapLibrary({
    sessions,
    copiesOf: (file) =>
      catalog
        .read(() =>
          cache.all<{ file: string }>('SELECT file FROM chats WHERE parent = ? ORDER BY file', file),
        )
        .map((row) => row.file),
    isHidden: (file) => hidden.has(file),
    async branchOff({ file, leafId, name }) {
      const { saveBranch } = await import('./export/save');
      const session = sessions.require(file);
      const copy = await saveBranch(session, folders.forNewSession(session.cwd), {
        source: file,
        leafId,
        name,
      });
      refresh(copy, session.cwd);
      return copy;
    },
  });

  const library: Handlers<typeof libraryService> = {
    list: (request) => catalog.read(() => listChats(cache, marks, hidden, request)),
    search({ query }) {
      catalog.hurry();
      const hits = catalog.read(() => search(cache, query, MOST_HITS, hidden));
      return { hits, progress: catalog.progress };
    },
    marks: ({ file }) => marks.of(file),
    mark({ file, ...changes }) {
      if (marks.set(file, changes)) emit('listChanged', undefined);
    },
    hide(request) {
      if (request.hidden) hidden.add(request.file);
      else hidden.delete(request.file);
      emit('listChanged', undefined);
    },
    refresh: ({ file, cwd }) => refresh(file, cwd),
    supersede({ file, by }) {
      marks.set(by, { pinned: marks.of(file).pinned });
      marks.set(file, { pinned: false, archived: true });
      emit('listChanged', undefined);
    },
    rescan: () => catalog.rescan(),

    outline({ file, ...known }) {
      const session = sessions.find(file);
      if (typeof session === 'string') return session;
      const { title, cwd } = session;
      const news = session.since(known);
      return { ...news, title, cwd, bodies: lastBodies(file, session, news.entries) };
    },
    chatEnd({ file }) {
      const session = new Session().hold(readChatEnd(file));
      const { entries } = session;
      const bodies = lastBodies(file, session, entries);
      // Nothing can be fetched while the rest is read, so all that was said comes now.
      for (const { id, kind, length } of entries)
        if (kind !== 'tool-result' && length > 0 && !bodies.has(id))
          bodies.set(id, bodyIn(file, session, id));
      return { entries, bodies, title: listed(file)?.title ?? '' };
    },
    entryIds({ file, ...known }) {
      const session = sessions.find(file);
      if (typeof session === 'string') return session;
      const { entries, ...news } = session.since(known);
      return { ...news, ids: entries.map(({ id }) => id) };
    },
    bodies({ file, ids }) {
      const session = sessions.get(file);
      return ids.map((id) => bodyIn(file, session, id));
    },
    picture: ({ url }) =>
      mayShow(URL.parse(url)?.searchParams.get('file') ?? '') ? readPicture(sessions, url) : null,
    lastToMention: ({ names, since }) => lastToMention(catalog.files(), names, since),
    questionsSince({ file, time }) {
      const session = sessions.get(file);
      return (session?.entries ?? [])
        .filter((entry) => entry.kind === 'user' && entry.time >= time)
        .map((entry) => ({ time: entry.time, text: textOf(session?.record(entry.id) ?? {}) }));
    },
    condition({ file }) {
      const session = sessions.find(file);
      if (typeof session === 'string') return session;
      const { title, cwd, damage, format, entries } = session;
      const leafId = entries.at(-1)?.id ?? null;
      return {
        title,
        cwd,
        damage,
        leafId,
        folderExists: isFolder(cwd),
        isOldFormat: format < CURRENT_FORMAT,
      };
    },
    find({ file, leafId, text }) {
      const session = sessions.get(file);
      return session ? findInEntries(session, session.branch(leafId), text) : [];
    },

    copy: ({ file, cwd, name }) => copyOf(sessions.require(file), cwd, { name }),

    async import({ file, cwd }) {
      const session = sessions.find(file);
      if (typeof session === 'string') return null;
      const { lineCount, tornEnd } = session.damage;
      return { file: await copyOf(session, cwd, { isImport: true }), lost: lineCount + Number(tornEnd) };
    },

    async export({ file, target, format, extent, locale }) {
      const { saveExport } = await import('./export/save');
      setLocale(locale);
      await saveExport(sessions.require(file), target, format, extent);
    },
    richText: async ({ markdown }) => (await import('./export/html')).htmlFromMarkdown(markdown),

    addTemporary({ file, records }) {
      sessions.addTemporary(file, records);
      emit('fileChanged', { file });
    },
    forget({ file }) {
      sessions.close(file);
      catalog.refresh(file);
      hidden.delete(file);
      marks.set(file, { pinned: false, archived: false, unread: false });
    },
    purge: () => catalog.purge(),
  };
  return { library, map, sessionFiles: () => catalog.files() };
}
