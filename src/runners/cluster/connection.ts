import type { PostgresPoolConfig } from 'bullmq';
import { version } from '../../../package.json' with { type: 'json' };
import { InputError } from '../../engine/problems.ts';

/** Each release has its own queue, because another release's bots might play a seed differently. */
export const QUEUE = `parlor-${version}`;

const CONNECT_MILLISECONDS = 10_000;

export function connectionTo(url: string): PostgresPoolConfig {
  if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(url)) {
    // The address is not repeated, since it may hold a password.
    const mend = 'Give one such as postgres://user@host:5432/database.';
    throw new InputError({ cause: 'The cluster is not a PostgreSQL address.', mend });
  }
  return {
    connectionString: url,
    schema: 'parlor_cluster',
    migrate: true,
    max: 4,
    connectionTimeoutMillis: CONNECT_MILLISECONDS,
  };
}

export function unreachable(error: unknown): InputError {
  const { message, code } = error as NodeJS.ErrnoException;
  const cause = `The cluster's database cannot be used: ${message || code}.`;
  return new InputError({ cause, mend: 'Check the address, and that PostgreSQL is running.' });
}

/** A worker's name tells those who send batches how many parts it can play at once. */
export function workerName(threads: number): string {
  return `threads-${threads}`;
}

export function threadsOf(name: string): number {
  return Number(/threads-(\d+)$/.exec(name)?.[1] ?? 1);
}
