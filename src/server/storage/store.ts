import type { FastifyBaseLogger } from 'fastify';
import { type CompiledQuery, type Kysely, Migrator, sql } from 'kysely';
import { InputError } from '../../engine/problems.ts';
import type { Backend, Peers } from './backend.ts';
import { migrations, type Schema } from './schema.ts';

type EntryRow = Schema['parlor_entries'];
type Written = Pick<EntryRow, 'table_id'>;

interface Waiting {
  readonly row: EntryRow;
  resolve(won: boolean): void;
  reject(error: unknown): void;
}

const LARGEST_BATCH = 128;
/** Emptying a smaller one would free no page. */
export const BULKY_ENTRY = 4096;
export const EMPTIED = '{}';

const isPostgres = (database: string): boolean => /^postgres(ql)?:\/\//i.test(database);

/** The database as it may be shown: a URL can hold a password. */
export function describeDatabase(database: string): string {
  return database.includes('://') ? database.replace(/\/\/.*@/, '//').replace(/\?.*/, '') : database;
}

async function migrate({ db, engine }: Backend): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrations(engine) },
    migrationTableName: 'parlor_migrations',
    migrationLockTableName: 'parlor_migrations_lock',
  }).migrateToLatest();
  if (error) throw error;
}

function unusable(database: string, error: unknown): InputError {
  const file = describeDatabase(database);
  const { message, code } = error as NodeJS.ErrnoException;
  if (message.startsWith('corrupted migrations')) {
    return new InputError({ file, cause: 'A newer Parlor has used this database.', mend: 'Update Parlor to open it.' });
  }
  const mend = isPostgres(database)
    ? 'Check the URL, and that PostgreSQL is running.'
    : 'Give --database the path of a SQLite file that you may write, or a postgres:// URL.';
  return new InputError({ file, cause: `The database cannot be opened: ${message || code}.`, mend });
}

/** Tables and their logs, as text. */
export class Store {
  readonly peers: Peers | undefined;
  private readonly db: Kysely<Schema>;
  private waiting: Waiting[] = [];
  private flushing = false;
  private readonly insertions: CompiledQuery[] = [];

  /** `database` is a file's path or a PostgreSQL URL. */
  static async open(database: string, log: FastifyBaseLogger): Promise<Store> {
    let backend: Backend | undefined;
    try {
      if (isPostgres(database)) backend = (await import('./postgres.ts')).openPostgres(database, log);
      else if (database.includes('://')) throw new Error('only PostgreSQL is reached by URL');
      else backend = (await import('./sqlite.ts')).openSqlite(database);
      await migrate(backend);
      return new Store(backend);
    } catch (error) {
      await backend?.close().catch(() => {});
      throw unusable(database, error);
    }
  }

  private constructor(private readonly backend: Backend) {
    this.db = backend.db;
    this.peers = backend.peers;
  }

  async create(table: Omit<Schema['parlor_tables'], 'created' | 'seq'>, setupBody: string): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      const setup = { hash: table.setup, body: setupBody };
      await db
        .insertInto('parlor_setups')
        .values(setup)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      await db
        .insertInto('parlor_tables')
        .values({ ...table, created: new Date().toISOString(), seq: 0 })
        .execute();
    });
  }

  table(id: string): Promise<Schema['parlor_tables'] | undefined> {
    return this.db.selectFrom('parlor_tables').selectAll().where('id', '=', id).executeTakeFirst();
  }

  async setup(hash: string): Promise<string> {
    const query = this.db.selectFrom('parlor_setups').select('body').where('hash', '=', hash);
    return (await query.executeTakeFirstOrThrow()).body;
  }

  async entriesAfter(id: string, seq: number): Promise<string[]> {
    const query = this.db.selectFrom('parlor_entries').select('body').where('table_id', '=', id).where('seq', '>', seq);
    return (await query.orderBy('seq').execute()).map(({ body }) => body);
  }

  /** Resolves once the entry is on disk, or with false if another process wrote that one first. */
  append(id: string, seq: number, body: string): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ row: { table_id: id, seq, body }, resolve, reject });
      if (this.flushing) return;
      this.flushing = true;
      setImmediate(() => this.flush());
    });
  }

  /**
   * Stores the table as it stands after entry `seq`, and empties the bulky entries from `firstBulky` on, which this
   * makes needless. Their keys stay, so that a process that has fallen behind still loses its race.
   */
  async keepRecord(id: string, seq: number, record: string, firstBulky: number | undefined): Promise<void> {
    await this.db
      .updateTable('parlor_tables')
      .set({ seq, record })
      .where('id', '=', id)
      .where('seq', '<', seq)
      .execute();
    if (firstBulky === undefined) return;
    await this.db
      .updateTable('parlor_entries')
      .set({ body: EMPTIED })
      .where('table_id', '=', id)
      .where('seq', '>=', firstBulky)
      .where('seq', '<=', seq)
      .where(sql`length(body)`, '>', BULKY_ENTRY)
      .execute();
  }

  async ping(): Promise<void> {
    await sql`select 1`.execute(this.db);
  }

  close(): Promise<void> {
    return this.backend.close();
  }

  /** Compiled once for each size, which otherwise costs a fifth as much as running it. */
  private insertionOf(rows: number): CompiledQuery {
    this.insertions[rows] ??= this.db
      .insertInto('parlor_entries')
      .values(Array<EntryRow>(rows).fill({ table_id: '', seq: 0, body: '' }))
      .onConflict((conflict) => conflict.doNothing())
      .returning('table_id')
      .compile();
    return this.insertions[rows];
  }

  /** All tables' entries share one commit, so the wait for the disk is paid once however many there are. */
  private async flush(): Promise<void> {
    while (this.waiting.length > 0) {
      // In one order, so that two processes' batches cannot deadlock.
      const batch = this.waiting.splice(0, LARGEST_BATCH).sort((a, b) => (a.row.table_id < b.row.table_id ? -1 : 1));
      try {
        const parameters: unknown[] = [];
        for (const { row } of batch) parameters.push(row.table_id, row.seq, row.body);
        const { rows: written } = await this.db.executeQuery<Written>({
          ...this.insertionOf(batch.length),
          parameters,
        });
        const won = new Set(written.map(({ table_id }) => table_id));
        for (const { row, resolve } of batch) resolve(won.has(row.table_id));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.flushing = false;
  }
}
