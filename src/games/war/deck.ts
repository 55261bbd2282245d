import { onceEach } from '../../engine/once-each.ts';
import type { Random } from '../../engine/random.ts';
import { Card, Rank, Suit } from './card.ts';
import { CardPile } from './card-pile.ts';
import type { Player } from './player.ts';
import type { WarSettings } from './setup.ts';

export class Deck extends CardPile {
  constructor({ acesHigh, jokers }: WarSettings) {
    super();
    const { ring } = this;
    for (let suit = Suit.Clubs; suit <= Suit.Spades; suit++) {
      for (let rank = Rank.Ace; rank <= Rank.King; rank++) ring.push(new Card(rank, suit).toCode(acesHigh));
    }
    if (jokers) for (const suit of [Suit.Hearts, Suit.Spades]) ring.push(new Card(Rank.Joker, suit).toCode(acesHigh));
  }
}

const deckFor = onceEach((settings: WarSettings) => new Deck(settings));

/** All of a game's decks as one. */
export class MegaDeck extends CardPile {
  constructor(settings: WarSettings) {
    super();
    const { ring } = deckFor(settings);
    for (let deck = 0; deck < settings.decks; deck++) this.ring.pushAll(ring);
  }

  /** Deals one card at a time from the first seat, each drawn at random from those left, which is a shuffle. */
  shuffleAndDeal(players: readonly Player[], random: Random): void {
    const { ring } = this;
    const { cards } = ring;
    for (let left = ring.size, seat = 0; left > 0; seat = seat + 1 === players.length ? 0 : seat + 1) {
      const drawn = random.below(left--);
      players[seat].ring.push(cards[drawn]);
      cards[drawn] = cards[left];
    }
    ring.clear();
  }
}
