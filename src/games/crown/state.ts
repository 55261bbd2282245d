import { type Random, shuffle } from '../../engine/random.ts';
import type { Table } from '../../engine/table.ts';
import { type Outcome, type Seat, wonBy } from '../../engine/types.ts';
import { TRAIT } from './ability.ts';
import { bookOf } from './book.ts';
import type { Book } from './book-model.ts';
import { dealCharacter, enter, initHero, turn } from './character.ts';
import type { Setup } from './content/entries.ts';
import { emptyList, NONE, truncate } from './lists.ts';
import type { Hero, Place, State } from './model.ts';
import { WINDOWS_AT } from './moments.ts';
import { refreshTotals, refreshWindows, scoreOf } from './sheet.ts';
import { tickTimers } from './timers.ts';
import type { Crown } from './types.ts';

// The game itself: it shuffles, deals characters, and after that only calls each character's turn.

/** A game with nothing in it yet. It has no table until a turn is played. */
export function emptyState(book: Book): State {
  const { players } = book.setup;
  const [heroes, places] = [emptyList<Hero>(), emptyList<Place>()];
  while (heroes.length < players) heroes.push(initHero(heroes.length, book.characters[0]));
  while (places.length < book.spaces.length) places.push({ cards: emptyList(), gold: 0, seats: 0 });
  return {
    book,
    heroes,
    places,
    deck: [],
    discards: [],
    spellDeck: [],
    spellDiscards: [],
    unusedCharacters: [],
    deadCharacters: [],
    stock: emptyList(),
    spentCharges: emptyList(),
    timers: emptyList(),
    firstSeat: 0,
    active: 0,
    round: 0,
    extraTurns: 0,
    crowned: -1,
    seatsLeft: players,
    slowed: false,
    noMagic: false,
    questing: false,
    sheltered: 0,
    holders: Array<number>(WINDOWS_AT.length).fill(0),
    lastLaid: Array<number>(book.cards.length).fill(0),
    table: undefined as unknown as Table<Crown>,
    stirred: false,
    moved: false,
    landed: false,
    over: false,
    met: emptyList(),
    dropped: emptyList(),
    fresh: emptyList(),
    drawn: emptyList(),
    usedAbilities: emptyList(),
    routes: NONE,
    fight: undefined,
    casting: emptyList(),
    resolving: undefined,
    loss: undefined,
  };
}

export function initGame(setup: Setup, random: Random): State {
  const book = bookOf(setup);
  const game = emptyState(book);
  for (const card of book.cards) {
    if (card.fromStock) game.stock.push(card);
    else game.deck.push(card.index);
  }
  game.spellDeck.push(...book.spellCopies);
  for (const { index } of book.characters) game.unusedCharacters.push(index);
  shuffle(game.deck, random);
  shuffle(game.spellDeck, random);
  game.firstSeat = game.active = random.below(setup.players);
  return game;
}

function dealCharacters(game: State): void {
  const { named, characters } = game.book;
  game.unusedCharacters = game.unusedCharacters.filter((index) => !named.includes(index));
  for (const hero of game.heroes) {
    const index = named[hero.seat] ?? -1;
    enter(game, hero, index < 0 ? dealCharacter(game, hero) : characters[index]);
  }
  game.round = 1;
}

function forgetTurn(game: State): void {
  game.moved = game.landed = game.over = false;
  truncate(game.met);
  truncate(game.fresh);
  truncate(game.dropped);
  truncate(game.usedAbilities);
  if (!game.stirred) return;
  game.stirred = false;
  const { heroes } = game;
  for (let seat = 0; seat < heroes.length; seat++) {
    const hero = heroes[seat];
    hero.casts = 1;
    hero.attention = 'all';
    hero.frozen = hero.vanished = false;
    if (hero.surge + hero.fury === 0) continue;
    hero.surge = hero.fury = 0;
    refreshTotals(hero);
  }
}

/** Timers count a seat even after its player is out. */
function passTurn(game: State): void {
  const { heroes, timers } = game;
  if (game.extraTurns > 0 && heroes[game.active].status === 'playing') {
    game.extraTurns--;
    return;
  }
  game.extraTurns = 0;
  do {
    if (timers.length > 0) tickTimers(game);
    if (++game.active === heroes.length) game.active = 0;
    if (game.active === game.firstSeat) game.round++;
    if (timers.length > 0) tickTimers(game);
  } while (heroes[game.active].status === 'out');
}

export function playTurn(game: State, table: Table<Crown>): void {
  game.table = table;
  if (game.round === 0) dealCharacters(game);
  else {
    turn(game, game.heroes[game.active]);
    if (game.seatsLeft > 1) passTurn(game);
  }
  forgetTurn(game);
}

function bestOf(heroes: readonly Hero[]): Outcome {
  const left = heroes.filter((hero) => hero.status !== 'out');
  const best = Math.max(...left.map(scoreOf));
  return wonBy(left.filter((hero) => scoreOf(hero) === best).map((hero) => hero.seat));
}

export function outcome({ book, heroes, seatsLeft, crowned, round }: State): Outcome | undefined {
  const { throneWins, rounds } = book.settings;
  if (throneWins && crowned >= 0) return wonBy([crowned]);
  return seatsLeft > 1 && (rounds === 0 || round <= rounds) ? undefined : bestOf(heroes);
}

export function seesSpellsOf(viewer: Hero | undefined, hero: Hero): boolean {
  return viewer === hero || (viewer?.status === 'playing' && (viewer.traits & TRAIT.seeSpells) !== 0);
}

/** Sorted before they are shuffled, so that the result does not depend on how they lay. */
function mixed(indices: readonly number[], random: Random): Uint16Array {
  const mix = Uint16Array.from(indices).sort();
  shuffle(mix, random);
  return mix;
}

export function redeal(game: State, seat: Seat | undefined, random: Random): void {
  const viewer = seat === undefined ? undefined : game.heroes[seat];
  const unseen = mixed(game.deck.slice(0, game.deck.length - (viewer?.foreseen ?? 0)), random);
  for (let at = 0; at < unseen.length; at++) game.deck[at] = unseen[at];
  const hidden = game.heroes.filter((hero) => !seesSpellsOf(viewer, hero));
  const spells = [...game.spellDeck];
  for (const hero of hidden) for (const { index } of hero.spells) spells.push(index);
  const mix = mixed(spells, random);
  let next = 0;
  game.spellDeck = game.spellDeck.map(() => mix[next++]);
  for (const hero of hidden) {
    hero.spells = hero.spells.map(() => game.book.spells[mix[next++]]);
    refreshWindows(game, hero);
  }
}
