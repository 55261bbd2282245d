import { LARGEST_AMOUNT } from '../setup/limits.ts';
import type { Deed } from './deed.ts';

/** A set of properties, or all the railways, or all the utilities. What a turn reads of its deeds is kept to hand. */
export class Group {
  readonly deeds: Deed[] = [];
  /** Where its deeds lie. */
  readonly spaces: number[] = [];
  size = 0;
  topLevel = 0;
  /** How many of its deeds one must hold to build on any. */
  heldToBuild = 0;
  /** No building in it costs less. */
  cheapestStep = LARGEST_AMOUNT;
  /** Where its entries start in a list by group and seat. */
  readonly firstSlot: number;

  constructor(
    readonly index: number,
    readonly name: string,
    /** Its deeds' ranks run on from here. */
    readonly firstRank: number,
    players: number,
  ) {
    this.firstSlot = index * players;
  }

  add(deed: Deed, wholeSetToBuild: boolean): void {
    this.size = this.deeds.push(deed);
    this.spaces.push(deed.index);
    this.topLevel = deed.topLevel;
    this.heldToBuild = wholeSetToBuild ? this.size : 1;
    for (let level = 1; level <= deed.topLevel; level++) {
      this.cheapestStep = Math.min(this.cheapestStep, deed.stepCost(level));
    }
  }
}
