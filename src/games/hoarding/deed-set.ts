import type { Deed } from './spaces/deed.ts';

/** The rank that follows a set's last. */
export const END = -1;

const WORD = 32;
const NO_WORDS: number[] = [];

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & (~bits + 1));
const withBit = (bits: number, at: number, isSet: boolean): number => (bits & ~(1 << at)) | (isSet ? 1 << at : 0);

/** Some of a board's deeds, as one bit for each rank, so that a change costs the same on any board. */
export class DeedSet {
  /** Most boards need no other word, and a field is read in a third of the time that a list is. */
  private first = 0;
  private readonly others = NO_WORDS;

  constructor(private readonly all: readonly Deed[]) {
    if (all.length <= WORD) return;
    this.others = [];
    for (let ranks = WORD; ranks < all.length; ranks += WORD) this.others.push(0);
  }

  put(rank: number, isIn: boolean): void {
    if (rank < WORD) this.first = withBit(this.first, rank, isIn);
    else this.others[(rank >> 5) - 1] = withBit(this.others[(rank >> 5) - 1], rank % WORD, isIn);
  }

  /** The lowest rank in the set that is not below this one. */
  from(rank: number): number {
    const bits = rank < WORD ? this.first & (-1 << rank) : 0;
    if (bits !== 0) return lowestBit(bits);
    return this.others === NO_WORDS ? END : this.fromOthers(Math.max(rank, WORD));
  }

  copyFrom({ first, others }: DeedSet): void {
    this.first = first;
    for (let word = 0; word < others.length; word++) this.others[word] = others[word];
  }

  toArray(): Deed[] {
    const deeds: Deed[] = [];
    for (let rank = this.from(0); rank !== END; rank = this.from(rank + 1)) deeds.push(this.all[rank]);
    return deeds;
  }

  private fromOthers(rank: number): number {
    const { others } = this;
    for (let word = rank >> 5, wanted = -1 << (rank % WORD); word <= others.length; word++, wanted = -1) {
      const bits = others[word - 1] & wanted;
      if (bits !== 0) return word * WORD + lowestBit(bits);
    }
    return END;
  }
}
