import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { SqlConnection } from '../../storage/sql-connection';

const FORMAT = 1;

const SCHEMA = `
  CREATE TABLE chats (
    id INTEGER PRIMARY KEY,
    file TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    cwd TEXT NOT NULL,
    parent TEXT NOT NULL,
    modified REAL NOT NULL,
    readable INTEGER NOT NULL,
    summary TEXT NOT NULL,
    progress TEXT,
    indexed INTEGER NOT NULL
  );
  CREATE INDEX chats_by_time ON chats (modified);
  CREATE INDEX chats_to_index ON chats (modified) WHERE NOT indexed;
  CREATE TABLE passages (id INTEGER PRIMARY KEY, entry TEXT, text TEXT NOT NULL);
  CREATE VIRTUAL TABLE words USING fts5 (text, content='', contentless_delete=1, tokenize='ascii');
  PRAGMA user_version = ${FORMAT};
`;

export function isCacheFault(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === 'ERR_SQLITE_ERROR';
}

function connect(path: string): DatabaseSync {
  const database = new DatabaseSync(path);
  try {
    // The last setting keeps a deleted chat's text from lingering in the file.
    database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; PRAGMA secure_delete = ON');
    if (database.prepare('PRAGMA user_version').get()?.user_version !== FORMAT) database.exec(SCHEMA);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

function open(folder: string): DatabaseSync {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return connect(join(folder, 'index.sqlite'));
}

/** On a disk that is full or keeps failing, the cache lives in memory until the next launch. */
function openEmpty(folder: string, keepsFailing = false): DatabaseSync {
  try {
    rmSync(folder, { recursive: true, force: true });
    return keepsFailing ? connect(':memory:') : open(folder);
  } catch {
    return connect(':memory:');
  }
}

function openOrStartOver(folder: string): DatabaseSync {
  try {
    return open(folder);
  } catch {
    return openEmpty(folder);
  }
}

/** The SQLite file behind the list and the search. All of it can be made again from the session files. */
export class Cache extends SqlConnection {
  readonly #folder: string;
  #discards = 0;

  constructor(folder: string) {
    super(openOrStartOver(folder));
    this.#folder = folder;
  }

  discard(): void {
    this.reopen(() => openEmpty(this.#folder, ++this.#discards > 2));
  }
}
