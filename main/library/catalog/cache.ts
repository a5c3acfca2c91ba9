import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite';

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

/** The SQLite file behind the list and the search. All of it can be made again from the session files. */
export class Cache {
  readonly #folder: string;
  readonly #statements = new Map<string, StatementSync>();
  #database: DatabaseSync;
  #discards = 0;

  constructor(folder: string) {
    this.#folder = folder;
    try {
      this.#database = this.#open();
    } catch {
      this.#database = this.#openEmpty();
    }
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#prepare(sql).all(...values) as Row[];
  }

  run(sql: string, ...values: SQLInputValue[]): void {
    this.#prepare(sql).run(...values);
  }

  transaction(work: () => void): void {
    this.run('BEGIN');
    try {
      work();
      this.run('COMMIT');
    } finally {
      if (this.#database.isTransaction) this.run('ROLLBACK');
    }
  }

  discard(): void {
    this.#statements.clear();
    this.#database.close();
    this.#database = this.#openEmpty();
  }

  #prepare(sql: string): StatementSync {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #open(): DatabaseSync {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    return connect(join(this.#folder, 'index.sqlite'));
  }

  /** On a disk that is full or keeps failing, the cache lives in memory until the next launch. */
  #openEmpty(): DatabaseSync {
    try {
      rmSync(this.#folder, { recursive: true, force: true });
      return ++this.#discards > 2 ? connect(':memory:') : this.#open();
    } catch {
      return connect(':memory:');
    }
  }
}
