import * as z from 'zod';
import { bookOf } from './book.ts';
import type { Book } from './book-model.ts';
import type { Setup } from './content/entries.ts';
import { ALIGNMENTS } from './content/vocabulary.ts';
import { emptyList } from './lists.ts';
import type { Hero, State, Timer } from './model.ts';
import { lay } from './piles.ts';
import { occupy, refresh, refreshTrophies } from './sheet.ts';
import { emptyState } from './state.ts';
import { noteTimers } from './timers.ts';

// Cards, spells, spaces and effects are saved as their indices in the book; -1 is none.

const count = z.int().min(0);
const maybe = z.int().min(-1);
const indices = z.array(count);

const heroSchema = z.object({
  status: z.enum(['waiting', 'playing', 'out']),
  character: count,
  space: count,
  alignment: z.enum(ALIGNMENTS),
  startStrength: count,
  startCraft: count,
  strength: count,
  craft: count,
  lives: count,
  fate: count,
  gold: count,
  objects: indices,
  followers: indices,
  trophies: indices,
  spells: indices,
  missedTurns: count,
  toad: count,
  keptStrength: count,
  keptCraft: count,
  captive: count,
  quest: z.object({ effect: count, task: count, home: count, done: z.boolean() }).nullable(),
  offer: maybe,
  builtRaft: z.boolean(),
  ordeal: count,
  retreating: z.boolean(),
  foreseen: count,
});

const timerSchema = z.object({
  kind: z.enum(['slow', 'noMagic', 'trap']),
  owner: count,
  ticks: count.min(1),
  space: count,
  effect: count,
  name: z.string().max(60),
  card: maybe,
  spell: maybe,
});

export const snapshotSchema = z.object({
  heroes: z.array(heroSchema),
  /** Only the spaces on which something lies. */
  places: z.array(z.object({ space: count, gold: count, cards: indices })),
  deck: indices,
  discards: indices,
  spellDeck: indices,
  spellDiscards: indices,
  unusedCharacters: indices,
  deadCharacters: indices,
  stock: indices,
  spentCharges: indices,
  timers: z.array(timerSchema),
  firstSeat: count,
  active: count,
  round: count,
  extraTurns: count,
  crowned: maybe,
});

export type Snapshot = z.output<typeof snapshotSchema>;
type SavedHero = z.output<typeof heroSchema>;
type SavedTimer = z.output<typeof timerSchema>;

function indicesOf(items: readonly { readonly index: number }[]): number[] {
  return items.map(({ index }) => index);
}

/** Throws on a damaged save, which its reader then refuses. */
function itemAt<T>(items: readonly T[], index: number): T {
  if (index >= items.length) throw new RangeError(`There is no item ${index} in this setup.`);
  return items[index];
}

function itemsAt<T>(items: readonly T[], saved: readonly number[]): T[] {
  const found = emptyList<T>();
  for (let at = 0; at < saved.length; at++) found.push(itemAt(items, saved[at]));
  return found;
}

function saveHero(hero: Hero): SavedHero {
  const { quest } = hero;
  return {
    status: hero.status,
    character: hero.character.index,
    space: hero.space.index,
    alignment: hero.alignment,
    startStrength: hero.startStrength,
    startCraft: hero.startCraft,
    strength: hero.strength,
    craft: hero.craft,
    lives: hero.lives,
    fate: hero.fate,
    gold: hero.gold,
    objects: indicesOf(hero.objects),
    followers: indicesOf(hero.followers),
    trophies: indicesOf(hero.trophies),
    spells: indicesOf(hero.spells),
    missedTurns: hero.missedTurns,
    toad: hero.toad,
    keptStrength: hero.keptStrength,
    keptCraft: hero.keptCraft,
    captive: hero.captive,
    quest: quest
      ? {
          effect: quest.effect.index,
          task: quest.effect.tasks.indexOf(quest.task),
          home: quest.home.index,
          done: quest.done,
        }
      : null,
    offer: hero.offer?.index ?? -1,
    builtRaft: hero.builtRaft,
    ordeal: hero.ordeal,
    retreating: hero.retreating,
    foreseen: hero.foreseen,
  };
}

function restoreHero(hero: Hero, saved: SavedHero, { characters, spaces, cards, spells, effects }: Book): void {
  hero.status = saved.status;
  hero.character = itemAt(characters, saved.character);
  hero.space = itemAt(spaces, saved.space);
  hero.alignment = saved.alignment;
  hero.startStrength = saved.startStrength;
  hero.startCraft = saved.startCraft;
  hero.strength = saved.strength;
  hero.craft = saved.craft;
  hero.lives = saved.lives;
  hero.fate = saved.fate;
  hero.gold = saved.gold;
  hero.objects = itemsAt(cards, saved.objects);
  hero.followers = itemsAt(cards, saved.followers);
  hero.trophies = itemsAt(cards, saved.trophies);
  hero.spells = itemsAt(spells, saved.spells);
  hero.missedTurns = saved.missedTurns;
  hero.toad = saved.toad;
  hero.keptStrength = saved.keptStrength;
  hero.keptCraft = saved.keptCraft;
  hero.captive = saved.captive;
  hero.offer = saved.offer < 0 ? undefined : itemAt(effects, saved.offer);
  hero.builtRaft = saved.builtRaft;
  hero.ordeal = saved.ordeal;
  hero.retreating = saved.retreating;
  hero.foreseen = saved.foreseen;
  if (saved.quest === null) return;
  const { task, home, done } = saved.quest;
  const effect = itemAt(effects, saved.quest.effect);
  hero.quest = { effect, task: itemAt(effect.tasks, task), home: itemAt(spaces, home), done };
}

function saveTimer({ kind, owner, ticks, space, effect, name, card, spell }: Timer): SavedTimer {
  return {
    kind,
    owner,
    ticks,
    space: space.index,
    effect: effect.index,
    name,
    card: card?.index ?? -1,
    spell: spell?.index ?? -1,
  };
}

function restoreTimer({ kind, owner, ticks, space, effect, name, card, spell }: SavedTimer, book: Book): Timer {
  return {
    kind,
    owner,
    ticks,
    space: itemAt(book.spaces, space),
    effect: itemAt(book.effects, effect),
    name,
    card: card < 0 ? undefined : itemAt(book.cards, card),
    spell: spell < 0 ? undefined : itemAt(book.spells, spell),
  };
}

export function save(game: State): Snapshot {
  const places: Snapshot['places'] = [];
  for (let space = 0; space < game.places.length; space++) {
    const { cards, gold } = game.places[space];
    if (gold > 0 || cards.length > 0) places.push({ space, gold, cards: indicesOf(cards) });
  }
  return {
    heroes: game.heroes.map(saveHero),
    places,
    deck: game.deck.slice(),
    discards: game.discards.slice(),
    spellDeck: game.spellDeck.slice(),
    spellDiscards: game.spellDiscards.slice(),
    unusedCharacters: game.unusedCharacters.slice(),
    deadCharacters: game.deadCharacters.slice(),
    stock: indicesOf(game.stock),
    spentCharges: indicesOf(game.spentCharges),
    timers: game.timers.map(saveTimer),
    firstSeat: game.firstSeat,
    active: game.active,
    round: game.round,
    extraTurns: game.extraTurns,
    crowned: game.crowned,
  };
}

export function restore(setup: Setup, snapshot: Snapshot): State {
  const book = bookOf(setup);
  const game = emptyState(book);
  for (const { space, gold, cards } of snapshot.places) {
    itemAt(game.places, space).gold = gold;
    for (const card of itemsAt(book.cards, cards)) lay(game, card, book.spaces[space]);
  }
  game.deck = snapshot.deck.slice();
  game.discards = snapshot.discards.slice();
  game.spellDeck = snapshot.spellDeck.slice();
  game.spellDiscards = snapshot.spellDiscards.slice();
  game.unusedCharacters = snapshot.unusedCharacters.slice();
  game.deadCharacters = snapshot.deadCharacters.slice();
  game.stock = itemsAt(book.cards, snapshot.stock);
  game.spentCharges = itemsAt(book.cards, snapshot.spentCharges);
  for (const timer of snapshot.timers) game.timers.push(restoreTimer(timer, book));
  game.firstSeat = snapshot.firstSeat;
  game.active = snapshot.active;
  game.round = snapshot.round;
  game.extraTurns = snapshot.extraTurns;
  game.crowned = snapshot.crowned;
  noteTimers(game);
  for (const hero of game.heroes) {
    restoreHero(hero, itemAt(snapshot.heroes, hero.seat), book);
    refresh(game, hero);
    refreshTrophies(hero);
    if (hero.status === 'playing') occupy(game, hero, hero.space);
    if (hero.status === 'out') game.seatsLeft--;
    if (hero.quest) game.questing = true;
  }
  return game;
}
