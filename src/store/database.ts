import Sqlite from "better-sqlite3";

type Parameter = string | number | Buffer | null;

/** Whether the fault lies with the disk or another writer, so that the same work may succeed later. */
export function isStorageFault(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && /^SQLITE_(FULL|IOERR|BUSY|CANTOPEN|READONLY|NOMEM)/.test(error.code);
}

/**
 * One SQLite file, migrated to the current format, whose statements are prepared once. Write a limit as `LIMIT +?`,
 * since SQLite prepares a statement with a bare `LIMIT ?` afresh each time that it is run.
 */
export class Database {
  readonly connection: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement<Parameter[]>>();

  constructor(path: string, migrate: (database: Database) => void) {
    this.connection = new Sqlite(path, { timeout: 30_000 });
    // In WAL mode anything less may lose the last commits to a power cut, after their receipts have gone.
    this.connection.pragma("synchronous = FULL");
    // SQLite's own default of 2 MB, where better-sqlite3 has 16. The system caches the file anyway.
    this.connection.pragma("cache_size = -2000");
    migrate(this);
    this.connection.pragma("journal_mode = WAL");
  }

  #prepare(sql: string): Sqlite.Statement<Parameter[]> {
    const statement = this.#statements.get(sql) ?? this.connection.prepare<Parameter[]>(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  run(sql: string, ...parameters: Parameter[]): { changes: number; id: number } {
    const { changes, lastInsertRowid } = this.#prepare(sql).run(...parameters);
    return { changes, id: Number(lastInsertRowid) };
  }

  row<Row>(sql: string, ...parameters: Parameter[]): Row | null {
    return (this.#prepare(sql).get(...parameters) as Row | undefined) ?? null;
  }

  rows<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.#prepare(sql).all(...parameters) as Row[];
  }

  /** The first column of the first row. */
  value<Value>(sql: string, ...parameters: Parameter[]): Value | null {
    const statement = this.#prepare(sql).pluck();
    return (statement.get(...parameters) as Value | undefined) ?? null;
  }

  values<Value>(sql: string, ...parameters: Parameter[]): Value[] {
    const statement = this.#prepare(sql).pluck();
    return statement.all(...parameters) as Value[];
  }

  /** Whether the query finds any row. */
  has(sql: string, ...parameters: Parameter[]): boolean {
    return this.row(sql, ...parameters) !== null;
  }

  /** The first column of the first row, read as JSON. */
  document<Document>(sql: string, ...parameters: Parameter[]): Document | null {
    return JSON.parse(this.value<string>(sql, ...parameters) ?? "null");
  }

  documents<Document>(sql: string, ...parameters: Parameter[]): Document[] {
    return this.values<string>(sql, ...parameters).map((json) => JSON.parse(json));
  }

  /** Changes whenever another process commits. */
  dataVersion(): number {
    return this.connection.pragma("data_version", { simple: true }) as number;
  }
}
