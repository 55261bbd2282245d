import { shuffle } from '../../engine/random.ts';
import type { Seat } from '../../engine/types.ts';
import { abilityWith, initAbilities, noteAbility, TRAIT } from './ability.ts';
import type { CharacterData } from './content/entries.ts';
import { initSource } from './effect.ts';
import { useAbility } from './executor.ts';
import { ageToad, die } from './harm.ts';
import { drop, pickCard, settle, tell } from './holdings.ts';
import { emptyList, idsOf, interned, NONE, remove, withId } from './lists.ts';
import type { Character, Draft, Hero, State } from './model.ts';
import { buildRaft, go, lapseOffers, travel } from './movement.ts';
import { drawSpells } from './piles.ts';
import { completeQuests } from './quest.ts';
import { findSpace } from './region.ts';
import { chooseEncounter, command, hasCompany } from './rivals.ts';
import { belongings, isDecided, isInterrupted, refresh, refreshTotals } from './sheet.ts';
import { arrive } from './space.ts';
import { MOMENTS, openWindow, use } from './spell.ts';
import { canHandIn, handIn } from './trophies.ts';
import type { TurnAction } from './types.ts';

const START = { phase: 'start' } as const;
const END = { phase: 'end' } as const;
const RESIGNATION = initSource('player', 'Resignation');

export function initCharacter(data: CharacterData, index: number, draft: Draft): Character {
  const { name } = data;
  const { fate } = draft.settings;
  return {
    index,
    id: interned(data.id),
    name,
    data,
    start: findSpace(draft, data.start),
    alignment: interned(data.alignment),
    lives: fate ? data.lives : (data.classicLives ?? data.lives),
    fate: fate ? data.fate : 0,
    source: initSource('rival', name),
    abilities: [...initAbilities(data.abilities, data, draft)],
  };
}

/** A seat that waits for its character. */
export function initHero(seat: Seat, character: Character): Hero {
  return {
    seat,
    status: 'waiting',
    character,
    space: character.start,
    alignment: 'neutral',
    startStrength: 0,
    startCraft: 0,
    strength: 0,
    craft: 0,
    lives: 0,
    fate: 0,
    gold: 0,
    objects: emptyList(),
    followers: emptyList(),
    trophies: emptyList(),
    spells: emptyList(),
    missedTurns: 0,
    toad: 0,
    keptStrength: 0,
    keptCraft: 0,
    captive: 0,
    quest: undefined,
    offer: undefined,
    builtRaft: false,
    ordeal: 0,
    retreating: false,
    foreseen: 0,
    version: 0,
    abilities: emptyList(),
    traits: 0,
    timings: 0,
    addedStrength: 0,
    addedCraft: 0,
    hands: 1,
    weapons: NONE,
    armour: undefined,
    battleDice: 1,
    strengthTrophies: 0,
    craftTrophies: 0,
    totalStrength: 0,
    totalCraft: 0,
    carried: 0,
    objectLimit: 0,
    hasKey: false,
    windows: 0,
    casts: 1,
    attention: 'all',
    frozen: false,
    vanished: false,
    surge: 0,
    fury: 0,
  };
}

export function dealCharacter(game: State, hero: Hero): Character {
  const { book, table } = game;
  if (game.unusedCharacters.length === 0) [game.unusedCharacters, game.deadCharacters] = [game.deadCharacters, []];
  const pool = game.unusedCharacters.slice();
  const { deal } = book.settings;
  if (deal !== 'any') shuffle(pool, table.random);
  const dealt = pool.slice(0, deal === 'any' ? undefined : deal === 'three' ? 3 : 1).map((at) => book.characters[at]);
  return dealt.length === 1
    ? dealt[0]
    : (withId(dealt, table.ask.character(hero.seat, { options: idsOf(dealt) })) as Character);
}

/** Starts the character as at set-up, with whatever the seat has inherited. */
export function enter(game: State, hero: Hero, character: Character): void {
  const { data, start } = character;
  const { seat, objects, followers, gold, foreseen, version } = hero;
  remove(game.unusedCharacters, character.index);
  // Only a seat that has played has anything to clear away.
  if (game.round > 0) Object.assign(hero, initHero(seat, character), { objects, followers, foreseen, version });
  hero.status = 'playing';
  hero.character = character;
  hero.space = start;
  hero.alignment = character.alignment;
  hero.strength = hero.startStrength = data.strength;
  hero.craft = hero.startCraft = data.craft;
  hero.lives = character.lives;
  hero.fate = character.fate;
  hero.gold = gold + data.gold;
  refresh(game, hero);
  game.table.log.entered?.({ seat, character: character.id, space: start.id });
  for (let left = game.book.settings.startingPoints; left > 0; left--) {
    const stat = game.table.ask.stat(seat, { purpose: 'start' });
    if (stat === 'strength') hero.strength = ++hero.startStrength;
    else hero.craft = ++hero.startCraft;
    game.table.log.changed?.({ seat, counter: stat, by: 1, now: hero[stat], cause: 'Head start' });
    refreshTotals(hero);
  }
  drawSpells(game, hero, data.spells);
  settle(game, hero);
}

/** Asks until the player picks a way to move, and returns it; or undefined if the turn has moved on without one. */
function freeActions(game: State, hero: Hero, question: typeof START | typeof END): TurnAction | undefined {
  for (;;) {
    const action = game.table.ask.turn(hero.seat, question);
    if (action.do === 'go' || action.do === 'travel' || action.do === 'build') return action;
    game.table.step();
    if (action.do === 'cast') use(game, hero, action);
    else if (action.do === 'use') useAbility(game, hero, action.ability);
    else if (action.do === 'trophies') handIn(game, hero, action.stat, action.points);
    else if (action.do === 'resign') die(game, hero, RESIGNATION);
    else {
      const card = pickCard(game, hero, 'drop', belongings(hero), true);
      if (card) drop(game, hero, card);
    }
    completeQuests(game);
    if (question === START ? isInterrupted(game) : !canHandIn(game, hero)) return undefined;
  }
}

function move(game: State, hero: Hero, action: TurnAction | undefined): void {
  game.moved = true;
  if (action?.do === 'travel') travel(game, hero, action.by);
  else if (action?.do === 'go' && hero.space.region.pace !== 'throne') go(game, hero);
  else if (action?.do === 'go' && hasCompany(game, hero)) chooseEncounter(game, hero);
  else if (action?.do === 'go') command(game, hero);
  if (hero.status === 'playing' && !hero.frozen) lapseOffers(game, hero);
  if (action?.do === 'build') buildRaft(game, hero);
}

/** Each landing is encountered, also one to which a card or space has sent the character. */
function encounterLandings(game: State, hero: Hero): void {
  while (game.landed && !game.over) {
    game.table.step();
    game.landed = false;
    arrive(game, hero);
    if (openWindow(game, MOMENTS.moved)) completeQuests(game);
    if (!isInterrupted(game) && !hero.retreating) chooseEncounter(game, hero);
    completeQuests(game);
  }
}

function noteSight(game: State, hero: Hero): void {
  const sight = abilityWith(hero, TRAIT.seeSpells);
  if (sight && game.heroes.some((other) => other !== hero && other.spells.length > 0)) noteAbility(game, hero, sight);
}

function begin(game: State, hero: Hero): void {
  game.table.log.turn?.({ seat: hero.seat, round: game.round });
  if (hero.status === 'waiting') enter(game, hero, dealCharacter(game, hero));
  if (hero.missedTurns > 0) {
    hero.missedTurns--;
    game.over = true;
    tell(game, hero, 'missed');
  } else hero.casts = hero.spells.length;
  if (game.table.log.acted) noteSight(game, hero);
  if (openWindow(game, MOMENTS.theirs)) completeQuests(game);
}

function finish(game: State, hero: Hero): void {
  game.over = true;
  game.landed = false;
  if (game.moved && !hero.frozen && canHandIn(game, hero) && !isDecided(game)) freeActions(game, hero, END);
  openWindow(game, MOMENTS.end);
  if (hero.status === 'playing' && ageToad(game, hero)) settle(game, hero);
  completeQuests(game);
}

/** Start-of-turn spells, the move, after-move spells, one encounter, and the tidy-up. */
export function turn(game: State, hero: Hero): void {
  begin(game, hero);
  if (!game.over) {
    move(game, hero, game.landed ? undefined : freeActions(game, hero, START));
    encounterLandings(game, hero);
  }
  finish(game, hero);
}
