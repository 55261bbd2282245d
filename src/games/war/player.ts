import type { Seat } from '../../engine/types.ts';
import { valueIn } from './card.ts';
import { CardPile } from './card-pile.ts';

export class Player extends CardPile {
  isOut = false;
  /** Battle cards laid, less one for each of the game's battles while they are still in: see `WarState.battlesOf`. */
  ownBattles = 0;
  /** Piles taken. */
  won = 0;

  constructor(readonly seat: Seat) {
    super();
  }

  /** The mean value of the hand, and 0 for an empty one. */
  get fierceness(): number {
    const { ring } = this;
    let total = 0;
    for (let index = 0; index < ring.size; index++) total += valueIn(ring.at(index));
    return ring.size === 0 ? 0 : total / ring.size;
  }
}
