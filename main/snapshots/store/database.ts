import { mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { SqlConnection } from '../../storage/sql-connection';

const FORMAT = 1;

const SCHEMA = `
  CREATE TABLE contents (hash TEXT PRIMARY KEY, size INTEGER NOT NULL, bytes BLOB);
  CREATE TABLE seen (path TEXT PRIMARY KEY, stamp TEXT NOT NULL, hash TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE steps (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    anchor TEXT NOT NULL,
    step TEXT NOT NULL,
    changes TEXT NOT NULL
  );
  CREATE INDEX steps_by_anchor ON steps (anchor);
  PRAGMA user_version = ${FORMAT};
`;

/** SQLITE_CORRUPT and SQLITE_NOTADB. */
const DAMAGE_CODES = [11, 26];

function connect(folder: string): DatabaseSync {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const sqlite = new DatabaseSync(join(folder, 'records.sqlite'));
  try {
    const format = sqlite.prepare('PRAGMA user_version').get()?.user_version;
    if (format !== 0 && format !== FORMAT) throw new Error('The undo history is from a newer Pinyon');
    // A rollback journal writes new pages once, where a write-ahead log would write them twice.
    sqlite.exec(
      'PRAGMA page_size = 16384; PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST',
    );
    if (format === 0) sqlite.exec(`BEGIN; ${SCHEMA} COMMIT;`);
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

function connectOrSetAside(folder: string): DatabaseSync {
  try {
    return connect(folder);
  } catch (error) {
    if (!DAMAGE_CODES.includes((error as { errcode?: number }).errcode ?? 0)) throw error;
    // With the copies of files that it names, which a new one would sweep away.
    renameSync(folder, `${folder}.damaged-${Date.now()}`);
    return connect(folder);
  }
}

/** Unlike the search index this cannot be made again, so it is synced to disk and never discarded unasked. */
export class Database extends SqlConnection {
  constructor(readonly folder: string) {
    super(connectOrSetAside(folder));
  }
}
