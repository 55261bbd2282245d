import { closeSync, openSync, statSync, writeFileSync } from 'node:fs';
import { writeCsv } from '../../engine/csv.ts';
import { InputError } from '../../engine/problems.ts';
import type { GameRow } from '../../lab/batch.ts';
import { fileStartsWith, withFile } from '../files.ts';

const HEADER = writeCsv([['seed', 'game', 'ending', 'winners', 'turns']]);

/** `--csv board.csv` is an easy slip for `--board board.csv`, so only rows of games are ever replaced. */
function holdsOtherData(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() === true && stats.size > 0 && !fileStartsWith(path, HEADER.trimEnd());
}

/** Writes a row a game as the games come in, so that none is kept in memory. */
export class RowsFile {
  private readonly descriptor: number;

  constructor(
    private readonly path: string,
    private readonly seed: number,
  ) {
    if (withFile(path, 'written', () => holdsOtherData(path))) {
      const cause = 'This file holds something other than rows of games, so it is not replaced.';
      throw new InputError({ file: path, cause, mend: 'Give --csv another name.' });
    }
    this.descriptor = withFile(path, 'written', () => openSync(path, 'w'));
    this.append(HEADER);
  }

  /** Seats are numbered from 1, as in the text. */
  readonly write = (rows: readonly GameRow[]): void => {
    const seats = (winners: readonly number[]): string => winners.map((seat) => seat + 1).join(' ');
    this.append(
      writeCsv(rows.map(({ game, ending, winners, turns }) => [this.seed, game, ending, seats(winners), turns])),
    );
  };

  close(): void {
    closeSync(this.descriptor);
  }

  private append(text: string): void {
    withFile(this.path, 'written', () => writeFileSync(this.descriptor, text));
  }
}
