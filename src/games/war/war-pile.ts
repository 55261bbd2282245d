import type { Random } from '../../engine/random.ts';
import type { CardCode } from './card.ts';
import { CardPile } from './card-pile.ts';
import type { CardRing } from './card-ring.ts';

function permutations(count: number): number[][] {
  if (count === 0) return [[]];
  return permutations(count - 1).flatMap((rest) =>
    Array.from({ length: count }, (_, at) => rest.toSpliced(at, 0, count - 1)),
  );
}

const LARGEST_TABLED_PILE = 6;
const SMALL_PILES = Array.from({ length: LARGEST_TABLED_PILE + 1 }, (_, count) => permutations(count));
const ORDER_BITS = 10;
const ORDER_COUNTS = Int32Array.from(SMALL_PILES, ({ length }) => length);
/** For each small pile, all of its orders, at three bits a place: one draw then shuffles it. */
const ORDERS = new Int32Array(SMALL_PILES.length << ORDER_BITS);
for (const [count, orders] of SMALL_PILES.entries()) {
  ORDERS.set(
    orders.map((order) => order.reduce((packed, place) => (packed << 3) | place, 0)),
    count << ORDER_BITS,
  );
}

/**
 * All that has been laid since the battle began: one battle card for each fighter, then the cards of its wars.
 * It is only ever paid out whole, so its ring starts at 0 and is read as a plain array. Most battles are paid out at
 * once, so the ring counts its cards only in a war, and the `pay` methods are told how many there are.
 */
export class WarPile extends CardPile {
  /** Each run of cards laid in a war, as a place and then a length. */
  private readonly runs: number[] = [];
  private runsUsed = 0;

  constructor(players: number) {
    super();
    this.ring.reserve(players);
  }

  beginWar(battleCards: number): void {
    this.ring.tail = battleCards;
    this.runsUsed = 0;
  }

  layInWar(hand: CardRing, place: number, count: number): void {
    this.runs[this.runsUsed++] = place;
    this.runs[this.runsUsed++] = count;
    const first = this.ring.extend(count);
    const laid = this.ring.cards;
    for (let index = 0; index < count; index++) laid[first + index] = hand.shift();
  }

  get lastLaid(): CardCode {
    return this.ring.cards[this.ring.tail - 1];
  }

  payShuffled(hand: CardRing, size: number, random: Random): void {
    const left = size > LARGEST_TABLED_PILE ? this.payDrawn(hand, size, random) : size;
    const laid = this.ring.cards;
    let order = ORDERS[(left << ORDER_BITS) | random.below(ORDER_COUNTS[left])];
    const first = hand.extend(size);
    const { cards, mask } = hand;
    for (let index = 0; index < left; index++, order >>= 3) cards[(first + index) & mask] = laid[order & 7];
  }

  payInTableOrder(hand: CardRing, size: number): void {
    const first = hand.extend(size);
    const laid = this.ring.cards;
    const { cards, mask } = hand;
    for (let index = 0; index < size; index++) cards[(first + index) & mask] = laid[index];
  }

  /** `hands` are those that laid a battle card, in seat order, and `place` is the winner's among them. */
  payWinnerFirst(hands: readonly CardRing[], place: number, size: number): void {
    const count = hands.length;
    const hand = hands[place];
    let next = hand.extend(size);
    const laid = this.ring.cards;
    const { cards, mask } = hand;
    for (let turn = 0, at = place; turn < count; turn++) {
      cards[next & mask] = laid[at];
      next = size > count ? this.payWarCards(at, count, hand, (next + 1) | 0) : (next + 1) | 0;
      // The others in seat order, stepping over the winner without a branch that would be mispredicted.
      at = turn + ((place - turn - 1) >>> 31);
    }
  }

  /** Fills the far end of the room that the winner's cards will take with cards drawn at random, and returns how many are left. */
  private payDrawn(hand: CardRing, size: number, random: Random): number {
    hand.reserve(size);
    const { cards, mask, tail: first } = hand;
    const laid = this.ring.cards;
    let left = size;
    while (left > LARGEST_TABLED_PILE) {
      const drawn = random.below(left--);
      cards[(first + left) & mask] = laid[drawn];
      laid[drawn] = laid[left];
    }
    return left;
  }

  private payWarCards(place: number, firstWarCard: number, { cards, mask }: CardRing, first: number): number {
    const { runs, ring } = this;
    let next = first;
    for (let run = 0, from = firstWarCard; run < this.runsUsed; from += runs[run + 1], run += 2) {
      if (runs[run] !== place) continue;
      for (let index = 0; index < runs[run + 1]; index++) cards[(next + index) & mask] = ring.cards[from + index];
      next = (next + runs[run + 1]) | 0;
    }
    return next;
  }
}
