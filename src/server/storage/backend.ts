import type { Kysely } from 'kysely';
import type { Engine, Schema } from './schema.ts';

export interface Listener {
  entry(table: string, seq: number): void;
  /** Something that another process said with `tell`. */
  told(text: string): void;
  /** Notices may have been lost. */
  gap(): void;
}

/** How processes that share a database hear of each other. */
export interface Peers {
  listen(listener: Listener): Promise<void>;
  tell(text: string): Promise<void>;
}

export interface Backend {
  readonly engine: Engine;
  readonly db: Kysely<Schema>;
  readonly peers?: Peers;
  close(): Promise<void>;
}
