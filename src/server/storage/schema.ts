import { type Kysely, type Migration, sql } from 'kysely';

export interface Schema {
  /** Each distinct setup once, by the hash of its JSON. */
  parlor_setups: { hash: string; body: string };
  /** `record` is the table as it stood after entry `seq`. */
  parlor_tables: { id: string; game: string; setup: string; created: string; seq: number; record: string };
  /** The key settles races: of two processes that write the same entry, one fails. */
  parlor_entries: { table_id: string; seq: number; body: string };
}

export type Engine = 'sqlite' | 'postgres';

export const ENTRY_CHANNEL = 'parlor_entries';

async function createTables(db: Pick<Kysely<unknown>, 'schema'>): Promise<void> {
  await db.schema
    .createTable('parlor_setups')
    .addColumn('hash', 'text', (column) => column.primaryKey())
    .addColumn('body', 'text', (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('parlor_tables')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('game', 'text', (column) => column.notNull())
    .addColumn('setup', 'text', (column) => column.notNull().references('parlor_setups.hash'))
    .addColumn('created', 'text', (column) => column.notNull())
    .addColumn('seq', 'integer', (column) => column.notNull())
    .addColumn('record', 'text', (column) => column.notNull())
    .execute();
  // No foreign key: one table deleted by hand would fail the commit that it shares with others.
  await db.schema
    .createTable('parlor_entries')
    .addColumn('table_id', 'text', (column) => column.notNull())
    .addColumn('seq', 'integer', (column) => column.notNull())
    .addColumn('body', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('parlor_entries_key', ['table_id', 'seq'])
    .execute();
}

/** From a trigger, the notice is part of the commit: a process that dies cannot send one without the other. */
async function announceEntries(db: Kysely<unknown>): Promise<void> {
  await sql`create function parlor_announce() returns trigger language plpgsql as $$
    begin perform pg_notify(${sql.lit(ENTRY_CHANNEL)}, new.table_id || ' ' || new.seq); return null; end $$`.execute(
    db,
  );
  await sql`create trigger parlor_announce after insert on parlor_entries
    for each row execute function parlor_announce()`.execute(db);
}

/** Never change one that has been released: add another. */
export function migrations(engine: Engine): Record<string, Migration> {
  return {
    '001-tables': {
      async up(db) {
        if (engine === 'sqlite') return db.transaction().execute(createTables);
        await createTables(db);
        await announceEntries(db);
      },
    },
  };
}
