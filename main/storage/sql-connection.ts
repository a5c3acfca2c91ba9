import type { DatabaseSync, SQLInputValue, StatementSync } from 'node:sqlite';

/** An open SQLite database that prepares each statement once. */
export class SqlConnection {
  readonly #statements = new Map<string, StatementSync>();
  #sqlite: DatabaseSync;

  constructor(sqlite: DatabaseSync) {
    this.#sqlite = sqlite;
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
      if (this.#sqlite.isTransaction) this.run('ROLLBACK');
    }
  }

  close(): void {
    this.#statements.clear();
    this.#sqlite.close();
  }

  protected reopen(open: () => DatabaseSync): void {
    this.close();
    this.#sqlite = open();
  }

  #prepare(sql: string): StatementSync {
    const statement = this.#statements.get(sql) ?? this.#sqlite.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
