export enum Rank {
  Ace = 1,
  Two,
  Three,
  Four,
  Five,
  Six,
  Seven,
  Eight,
  Nine,
  Ten,
  Jack,
  Queen,
  King,
  Joker = 15,
}

export enum Suit {
  Clubs,
  Diamonds,
  Hearts,
  Spades,
}

/** A card as piles hold it: its value in the high bits and its suit in the low two, so that a battle builds nothing. */
export type CardCode = number;

const HIGH_ACE = 14;
const FACES: Partial<Record<Rank, string>> = { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' };

export const valueIn = (code: CardCode): number => code >> 2;

export class Card {
  constructor(
    readonly rank: Rank,
    readonly suit: Suit,
  ) {}

  static fromCode(code: CardCode): Card {
    const value = valueIn(code);
    return new Card(value === HIGH_ACE ? Rank.Ace : value, code & 3);
  }

  toCode(acesHigh: boolean): CardCode {
    return ((acesHigh && this.rank === Rank.Ace ? HIGH_ACE : this.rank) << 2) | this.suit;
  }

  /** `A`, `2` to `10`, `J`, `Q`, `K` or `Joker`. */
  get face(): string {
    return this.rank === Rank.Joker ? 'Joker' : (FACES[this.rank] ?? String(this.rank));
  }

  get symbol(): string {
    return this.rank === Rank.Joker ? '' : '♣♦♥♠'[this.suit];
  }

  toString(): string {
    return `${this.face}${this.symbol}`;
  }
}
