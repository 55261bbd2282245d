import { type Random, shuffle } from '../../engine/random.ts';
import type { Table } from '../../engine/table.ts';
import { type Outcome, type Seat, wonBy } from '../../engine/types.ts';
import { TRAIT } from './ability.ts';
import { bookOf } from './book.ts';
import { dealCharacter, enter, initHero, turn } from './character.ts';
import { namedCharacters } from './content/checks.ts';
import type { Setup } from './content/entries.ts';
import type { Book, Hero, State } from './model.ts';
import { remove } from './piles.ts';
import { refreshTotals, refreshWindows, scoreOf } from './sheet.ts';
import { tickTimers } from './timers.ts';
import type { Crown } from './types.ts';

// The game itself: it shuffles, deals characters, and after that only calls each character's turn.

/** A game with nothing in it yet. It has no table until a turn is played. */
export function emptyState(book: Book): State {
  const { players } = book.setup;
  return {
    book,
    heroes: Array.from({ length: players }, (_, seat) => initHero(seat, book.characters[0])),
    places: book.spaces.map(() => ({ cards: [], gold: 0 })),
    deck: [],
    discards: [],
    spellDeck: [],
    spellDiscards: [],
    unusedCharacters: [],
    deadCharacters: [],
    stock: [],
    spentCharges: [],
    timers: [],
    firstSeat: 0,
    active: 0,
    round: 0,
    extraTurns: 0,
    crowned: -1,
    seatsLeft: players,
    slowed: false,
    noMagic: false,
    table: undefined as unknown as Table<Crown>,
    moved: false,
    landed: false,
    over: false,
    met: [],
    dropped: [],
    fresh: [],
    drawn: [],
    usedAbilities: [],
    routes: [],
    fight: undefined,
    casting: [],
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
  game.spellDeck = [...book.spellCopies];
  game.unusedCharacters = book.characters.map(({ index }) => index);
  shuffle(game.deck, random);
  shuffle(game.spellDeck, random);
  game.firstSeat = game.active = random.below(setup.players);
  return game;
}

function dealCharacters(game: State): void {
  const { setup, characters } = game.book;
  const named = namedCharacters(setup);
  for (const index of named) remove(game.unusedCharacters, index);
  for (const hero of game.heroes) {
    const index = named[hero.seat] ?? -1;
    enter(game, hero, index < 0 ? dealCharacter(game, hero) : characters[index]);
  }
  game.round = 1;
}

function forgetTurn(game: State): void {
  game.moved = game.landed = game.over = false;
  if (game.met.length > 0) game.met = [];
  if (game.fresh.length > 0) game.fresh = [];
  if (game.dropped.length > 0) game.dropped = [];
  if (game.usedAbilities.length > 0) game.usedAbilities = [];
  for (const hero of game.heroes) {
    hero.attention = 'all';
    hero.frozen = hero.vanished = false;
    hero.fury = 0;
    if (hero.surge === 0) continue;
    hero.surge = 0;
    refreshTotals(hero);
  }
}

/** Timers count a seat even after its player is out. */
function passTurn(game: State): void {
  const { heroes } = game;
  if (game.extraTurns > 0 && heroes[game.active].status === 'playing') {
    game.extraTurns--;
    return;
  }
  game.extraTurns = 0;
  do {
    tickTimers(game);
    if (++game.active === heroes.length) game.active = 0;
    if (game.active === game.firstSeat) game.round++;
    tickTimers(game);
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

export function outcome({ book, heroes, seatsLeft, crowned, round }: State): Outcome | undefined {
  const { throneWins, rounds } = book.settings;
  if (throneWins && crowned >= 0) return wonBy([crowned]);
  if (seatsLeft > 1 && (rounds === 0 || round <= rounds)) return undefined;
  const left = heroes.filter((hero) => hero.status !== 'out');
  const best = Math.max(...left.map(scoreOf));
  return wonBy(left.filter((hero) => scoreOf(hero) === best).map((hero) => hero.seat));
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
