import type { Card } from './book-model.ts';
import type { Hero, State } from './model.ts';
import { alignmentAllows, floorOf, spellLimit } from './sheet.ts';

/** Counts things by their index, to see that each is there as often as it should be. */
class Census {
  private readonly counts: number[];
  private strays = 0;

  constructor(size: number) {
    this.counts = Array<number>(size).fill(0);
  }

  add(index: number): void {
    if (index < this.counts.length) this.counts[index]++;
    else this.strays++;
  }

  addAll(indices: readonly number[]): void {
    for (const index of indices) this.add(index);
  }

  addEach(items: readonly { readonly index: number }[]): void {
    for (const { index } of items) this.add(index);
  }

  isWhole(copies: (index: number) => number = () => 1): boolean {
    return this.strays === 0 && this.counts.every((count, index) => count === copies(index));
  }
}

function auditPiles(game: State, faults: string[]): void {
  const { book, deck, discards, stock } = game;
  const cards = new Census(book.cards.length);
  const spells = new Census(book.spells.length);
  const characters = new Census(book.characters.length);
  for (const pile of [deck, discards]) cards.addAll(pile);
  for (const pile of [game.spellDeck, game.spellDiscards]) spells.addAll(pile);
  for (const pile of [game.unusedCharacters, game.deadCharacters]) characters.addAll(pile);
  cards.addEach(stock);
  for (const place of game.places) cards.addEach(place.cards);
  for (const { spell } of game.timers) if (spell) spells.add(spell.index);
  for (const hero of game.heroes) {
    for (const held of [hero.objects, hero.followers, hero.trophies]) cards.addEach(held);
    spells.addEach(hero.spells);
    if (hero.status === 'playing') characters.add(hero.character.index);
  }
  const isStock = (index: number): boolean => book.cards[index]?.fromStock;
  if (!cards.isWhole()) faults.push('a card is missing or doubled');
  if (!spells.isWhole((index) => book.spells[index].data.copies)) faults.push('a spell is missing or doubled');
  if (!characters.isWhole()) faults.push('a character is missing or doubled');
  if (deck.some(isStock) || discards.some(isStock) || !stock.every((card) => card.fromStock))
    faults.push('a card is in the wrong pile');
}

function faultOf(game: State, hero: Hero): string | undefined {
  const isForbidden = (card: Card): boolean => !card.isObject || !alignmentAllows(hero, card);
  if (hero.foreseen > game.deck.length) return 'foresees more cards than the deck holds';
  if (game.round === 0 && hero.status !== 'waiting') return 'has a character before the deal';
  if (hero.status !== 'playing')
    return hero.spells.length + hero.trophies.length > 0 ? 'keeps spells or trophies in death' : undefined;
  if ((game.places[hero.space.index].seats & (1 << hero.seat)) === 0) return 'is not on its space';
  if (hero.lives < 1) return 'has no life';
  if (hero.strength < floorOf(hero, 'strength') || hero.craft < floorOf(hero, 'craft')) return 'is under a start value';
  if (hero.toad > 0 && (hero.keptStrength < hero.startStrength || hero.keptCraft < hero.startCraft))
    return 'would change back to under a start value';
  if (hero.carried > hero.objectLimit) return 'carries too much';
  if (hero.toad === 0 && hero.spells.length > spellLimit(hero)) return 'holds too many spells';
  if (hero.objects.some(isForbidden)) return 'holds a forbidden object';
  return hero.trophies.every((card) => card.foe) ? undefined : 'has a trophy that is no enemy';
}

/** The invariants that a state between turns breaks. */
export function audit(game: State): string[] {
  const { heroes, timers, active, firstSeat, crowned } = game;
  const faults: string[] = [];
  auditPiles(game, faults);
  if (Math.max(active, firstSeat, crowned) >= heroes.length || timers.some(({ owner }) => owner >= heroes.length))
    faults.push('a seat does not exist');
  else if (game.seatsLeft > 1 && heroes[active].status === 'out') faults.push('it is the turn of a player who is out');
  for (const hero of heroes) {
    const fault = faultOf(game, hero);
    if (fault) faults.push(`seat ${hero.seat + 1} ${fault}`);
  }
  return faults;
}
