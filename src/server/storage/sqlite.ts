import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import type { Backend } from './backend.ts';
import type { Schema } from './schema.ts';

export function openSqlite(file: string): Backend {
  const path = resolve(file);
  // It holds every hand and seed, so only its owner may read it. SQLite gives its other files the same mode.
  mkdirSync(dirname(path), { recursive: true });
  closeSync(openSync(path, 'a', 0o600));
  const database = new Database(path);
  database.exec('pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full');
  // Each commit rewrites the same few index pages, so folding the log in less often copies far fewer.
  database.exec('pragma wal_autocheckpoint = 10000');
  const prepared = new Map<string, SqliteStatement>();
  const prepare = (text: string): SqliteStatement => {
    const statement = prepared.get(text) ?? (database.prepare(text) as SqliteStatement);
    prepared.set(text, statement);
    return statement;
  };
  const close = (): void => {
    // libsql lets go of the file only when its statements are collected, so the log is folded in here.
    database.exec('pragma wal_checkpoint(truncate)');
    database.close();
  };
  const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database: { prepare, close } }) });
  return { engine: 'sqlite', db, close: () => db.destroy() };
}
