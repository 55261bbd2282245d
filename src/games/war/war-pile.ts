import type { Random } from '../../engine/random.ts';
import type { CardCode } from './card.ts';
import { CardPile } from './card-pile.ts';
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

/** All that has been laid since the battle began: first one battle card for each fighter, then the cards of its wars. */
export class WarPile extends CardPile {
  /** Who laid each card of the wars. */
  private readonly warLayers: Player[] = [];
  private warCards = 0;

  layInWar(player: Player, card: CardCode): void {
    this.warLayers[this.warCards++] = player;
    this.ring.push(card);
  }

  clear(): void {
    this.ring.size = 0;
    this.warCards = 0;
  }

  payShuffled({ ring: hand }: Player, random: Random): void {
    const { ring } = this;
    const { size } = ring;
    const first = hand.extend(size);
    if (size <= LARGEST_TABLED_PILE) {
      const orders = ORDERS[size];
      let order = orders[random.below(orders.length)];
      for (let index = 0; index < size; index++, order >>= 3) hand.put(first + index, ring.at(order & 7));
      return;
    }
    for (let left = size; left > 0; left--) {
      const drawn = random.below(left);
      hand.put(first + left - 1, ring.at(drawn));
      ring.put(drawn, ring.at(left - 1));
    }
  }

  payInTableOrder({ ring: hand }: Player): void {
    const { ring } = this;
    for (let index = 0; index < ring.size; index++) hand.push(ring.at(index));
  }

  /** `fighters` are those who laid a battle card, in seat order, and `place` is the winner's among them. */
  payWinnerFirst(fighters: readonly Player[], place: number): void {
    const winner = fighters[place];
    this.payCardsOf(winner, place, winner);
    // The others in seat order, stepping over the winner without a branch that would be mispredicted.
    for (let other = 0; other < fighters.length - 1; other++) {
      const at = other + ((place - other - 1) >>> 31);
      this.payCardsOf(fighters[at], at, winner);
    }
  }

  private payCardsOf(layer: Player, place: number, { ring: hand }: Player): void {
    const { ring, warCards, warLayers } = this;
    hand.push(ring.at(place));
    const firstWarCard = ring.size - warCards;
    for (let index = 0; index < warCards; index++)
      if (warLayers[index] === layer) hand.push(ring.at(firstWarCard + index));
  }
}
