import type { Seat } from '../../engine/types.ts';
import { DeedSet } from './deed-set.ts';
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
  readonly owned: DeedSet;
  /** All that they might raise money on: deeds with buildings, and those that the rules would let them mortgage. */
  readonly cashable: DeedSet;
  /** All that they might spend on: mortgaged deeds, and those with room to build of whose set they hold enough. */
  readonly improvable: DeedSet;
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
    allDeeds: readonly Deed[],
  ) {
    this.owned = new DeedSet(allDeeds);
    this.cashable = new DeedSet(allDeeds);
    this.improvable = new DeedSet(allDeeds);
  }

  /** By set, then by id within the set. */
  get deeds(): Deed[] {
    return this.owned.toArray();
  }

  get netWorth(): number {
    return this.cash + this.assets;
  }

  get buildings(): number {
    return this.houses + this.hotels;
  }

  copyFrom(other: Player): void {
    this.nextSeat = other.nextSeat;
    this.cash = other.cash;
    this.inGame = other.inGame;
    this.position = other.position;
    this.laps = other.laps;
    this.jail = other.jail;
    this.triesLeft = other.triesLeft;
    this.passes = other.passes;
    this.owned.copyFrom(other.owned);
    this.cashable.copyFrom(other.cashable);
    this.improvable.copyFrom(other.improvable);
    this.houses = other.houses;
    this.hotels = other.hotels;
    this.assets = other.assets;
    this.leastOutlay = other.leastOutlay;
  }
}
