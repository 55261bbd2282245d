import type { Random } from '../../engine/random.ts';
import type { Seat } from '../../engine/types.ts';
import type { CardCode } from './card.ts';
import { CardPile } from './card-pile.ts';
import type { CardRing } from './card-ring.ts';
import type { Player } from './player.ts';

function permutations(count: number): number[][] {
  if (count === 0) return [[]];
  return permutations(count - 1).flatMap((rest) =>
    Array.from({ length: count }, (_, at) => rest.toSpliced(at, 0, count - 1)),
  );
}

const LARGEST_TABLED_PILE = 6;
/** For each small pile, all of its orders, at three bits a place: one draw then shuffles it. */
const ORDERS = Array.from({ length: LARGEST_TABLED_PILE + 1 }, (_, count) =>
  Int32Array.from(permutations(count), (order) => order.reduce((packed, place) => (packed << 3) | place, 0)),
);

/**
 * All that has been laid since the battle began: one battle card for each fighter, then the cards of its wars.
 * It is only ever paid out whole, so its ring starts at 0 and is read as a plain array.
 */
export class WarPile extends CardPile {
  /** Each run of cards laid in a war, as a seat and then a length. */
  private readonly runs: number[] = [];
  private runsUsed = 0;

  layInWar({ ring: hand, seat }: Player, count: number): void {
    this.runs[this.runsUsed++] = seat;
    this.runs[this.runsUsed++] = count;
    const first = this.ring.extend(count);
    const laid = this.ring.cards;
    for (let index = 0; index < count; index++) laid[first + index] = hand.shift();
  }

  get lastLaid(): CardCode {
    return this.ring.cards[this.ring.size - 1];
  }

  clear(): void {
    this.ring.size = 0;
    this.runsUsed = 0;
  }

  payShuffled({ ring: hand }: Player, random: Random): void {
    const { cards: laid, size } = this.ring;
    const first = hand.extend(size);
    const { cards, mask } = hand;
    let left = size;
    while (left > LARGEST_TABLED_PILE) {
      const drawn = random.below(left--);
      cards[(first + left) & mask] = laid[drawn];
      laid[drawn] = laid[left];
    }
    const orders = ORDERS[left];
    let order = orders[random.below(orders.length)];
    for (let index = 0; index < left; index++, order >>= 3) cards[(first + index) & mask] = laid[order & 7];
  }

  payInTableOrder({ ring: hand }: Player): void {
    hand.pushAll(this.ring);
  }

  /** `fighters` are those who laid a battle card, in seat order, and `place` is the winner's among them. */
  payWinnerFirst(fighters: readonly Player[], place: number): void {
    const { cards: laid, size } = this.ring;
    const hand = fighters[place].ring;
    let next = hand.extend(size);
    const { cards, mask } = hand;
    for (let turn = 0, at = place; turn < fighters.length; turn++) {
      cards[next++ & mask] = laid[at];
      if (this.runsUsed > 0) next = this.payWarCards(fighters[at].seat, fighters.length, hand, next);
      // The others in seat order, stepping over the winner without a branch that would be mispredicted.
      at = turn + ((place - turn - 1) >>> 31);
    }
  }

  private payWarCards(seat: Seat, firstWarCard: number, { cards, mask }: CardRing, first: number): number {
    const { runs, ring } = this;
    let next = first;
    for (let run = 0, from = firstWarCard; run < this.runsUsed; from += runs[run + 1], run += 2) {
      if (runs[run] !== seat) continue;
      for (let index = 0; index < runs[run + 1]; index++) cards[next++ & mask] = ring.cards[from + index];
    }
    return next;
  }
}
