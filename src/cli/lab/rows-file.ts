import { closeSync, openSync, statSync, writeFileSync } from 'node:fs';
import { writeCsv } from '../../engine/csv.ts';
import { InputError } from '../../engine/problems.ts';
import type { GameRow } from '../../lab/batch.ts';
import { withFile } from '../files.ts';

function identity(path: string): string | undefined {
  const stats = withFile(path, 'read', () => statSync(path, { throwIfNoEntry: false }));
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

/** Writes a row a game as the games come in, so that none is kept in memory. */
export class RowsFile {
  private readonly descriptor: number;

  constructor(
    private readonly path: string,
    private readonly seed: number,
    inputs: readonly string[],
  ) {
    const existing = identity(path);
    if (existing !== undefined && inputs.map(identity).includes(existing)) {
      throw new InputError({
        file: path,
        cause: 'The games are read from this file.',
        mend: 'Give --csv another name.',
      });
    }
    this.descriptor = withFile(path, 'written', () => openSync(path, 'w'));
    this.append([['seed', 'game', 'ending', 'winners', 'turns']]);
  }

  /** Seats are numbered from 1, as in the text. */
  readonly write = (rows: readonly GameRow[]): void => {
    const seats = (winners: readonly number[]): string => winners.map((seat) => seat + 1).join(' ');
    this.append(rows.map(({ game, ending, winners, turns }) => [this.seed, game, ending, seats(winners), turns]));
  };

  close(): void {
    closeSync(this.descriptor);
  }

  private append(rows: readonly (readonly (string | number)[])[]): void {
    withFile(this.path, 'written', () => writeFileSync(this.descriptor, writeCsv(rows)));
  }
}
