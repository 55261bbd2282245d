import type { Seat } from '../../engine/types.ts';
import type { Deed } from './spaces/deed.ts';
import type { Jail } from './spaces/jail.ts';

const NO_PASSES: readonly number[] = [];

export class Player {
  inGame = true;
  position = 0;
  laps = 0;
  /** Where they are a prisoner. */
  jail: Jail | undefined = undefined;
  triesLeft = 0;
  /** The cards held, by number. The list is replaced and never changed, so that snapshots can share it. */
  passes = NO_PASSES;

  // `State` keeps the rest in step with the board.
  /** By set, then by id within the set. */
  readonly deeds: Deed[] = [];
  houses = 0;
  hotels = 0;
  /** What their deeds and buildings add to their net worth. */
  assets = 0;
  /**
   * No building or mortgage of theirs can be paid for with less, which spares a bot a look at every deed each turn.
   * Whoever looks may raise it, and it is lowered when their sets or the bank's stock change.
   */
  leastOutlay = 0;

  constructor(
    readonly seat: Seat,
    /** The next player who is still in the game. */
    public nextSeat: Seat,
    public cash: number,
  ) {}

  get netWorth(): number {
    return this.cash + this.assets;
  }

  get buildings(): number {
    return this.houses + this.hotels;
  }
}
