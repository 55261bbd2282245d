import type { Card, Hero, State } from './model.ts';
import { alignmentAllows, floorOf, spellLimit } from './sheet.ts';

function isSameBag(found: readonly number[], expected: readonly number[]): boolean {
  const sorted = Int32Array.from(found).sort();
  return sorted.length === expected.length && expected.every((index, at) => sorted[at] === index);
}

function faultsOf(hero: Hero): [boolean, string][] {
  if (hero.status !== 'playing')
    return [[hero.spells.length + hero.trophies.length > 0, 'keeps spells or trophies in death']];
  return [
    [hero.lives < 1, 'has no life'],
    [hero.strength < floorOf(hero, 'strength') || hero.craft < floorOf(hero, 'craft'), 'is under a start value'],
    [hero.carried > hero.objectLimit, 'carries too much'],
    [hero.toad === 0 && hero.spells.length > spellLimit(hero), 'holds too many spells'],
    [hero.objects.some((card) => !card.isObject || !alignmentAllows(hero, card)), 'holds a forbidden object'],
    [hero.trophies.some((card) => card.foe === undefined), 'has a trophy that is no enemy'],
  ];
}

/** The invariants that a state between turns breaks. */
export function audit(game: State): string[] {
  const { book, heroes, places, timers } = game;
  const out: Card[] = [...game.stock];
  for (const place of places) out.push(...place.cards);
  for (const hero of heroes) out.push(...hero.objects, ...hero.followers, ...hero.trophies);
  const piled = [...game.deck, ...game.discards];
  const held = [...heroes.flatMap((hero) => hero.spells), ...timers.flatMap(({ spell }) => (spell ? [spell] : []))];
  const spells = [...game.spellDeck, ...game.spellDiscards, ...held.map(({ index }) => index)];
  const playing = heroes.filter((hero) => hero.status === 'playing').map((hero) => hero.character.index);
  const seats = [game.active, game.firstSeat, game.crowned, ...timers.map(({ owner }) => owner)];
  const faults: [boolean, string][] = [
    [!isSameBag([...piled, ...out.map(({ index }) => index)], [...book.cards.keys()]), 'a card is missing or doubled'],
    [
      piled.some((index) => book.cards[index]?.fromStock) || game.stock.some((card) => !card.fromStock),
      'a card is in the wrong pile',
    ],
    [!isSameBag(spells, book.spellCopies), 'a spell is missing or doubled'],
    [
      !isSameBag([...game.unusedCharacters, ...game.deadCharacters, ...playing], [...book.characters.keys()]),
      'a character is missing or doubled',
    ],
    [seats.some((seat) => seat >= heroes.length), 'a seat does not exist'],
    [game.seatsLeft > 1 && heroes[game.active]?.status === 'out', 'it is the turn of a player who is out'],
    [game.round === 0 && heroes.some((hero) => hero.status !== 'waiting'), 'a character is in play before the deal'],
    [heroes.some((hero) => hero.foreseen > game.deck.length), 'more cards are foreseen than the deck holds'],
    ...heroes.flatMap((hero) =>
      faultsOf(hero).map(([broken, fault]): [boolean, string] => [broken, `seat ${hero.seat + 1} ${fault}`]),
    ),
  ];
  return faults.filter(([broken]) => broken).map(([, fault]) => fault);
}
