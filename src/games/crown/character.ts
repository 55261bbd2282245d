import { shuffle } from '../../engine/random.ts';
import type { Seat } from '../../engine/types.ts';
import { abilityWith, initAbilities, noteAbility, TRAIT } from './ability.ts';
import type { Character, Draft } from './book-model.ts';
import type { CharacterData } from './content/entries.ts';
import { ANY_ALIGNMENT, initSource } from './effect.ts';
import { useAbility } from './executor.ts';
import { ageToad, die } from './harm.ts';
import { drop, pickCard, settle, tell } from './holdings.ts';
import { emptyList, idsOf, interned, listOf, NONE, withId } from './lists.ts';
import type { Hero, State } from './model.ts';
import { MOMENTS } from './moments.ts';
import { buildRaft, GO, go, hasOffers, lapseOffers, travel } from './movement.ts';
import { drawSpells } from './piles.ts';
import { noPowers, powersOf } from './powers.ts';
import { completeQuests } from './quest.ts';
import { findSpace } from './region.ts';
import { chooseEncounter, command, hasCompany } from './rivals.ts';
import { belongings, isDecided, isInterrupted, occupy, refresh, refreshTotals } from './sheet.ts';
import { arrive } from './space.ts';
import { openWindow, use } from './spell.ts';
import { canHandIn, handIn } from './trophies.ts';
import type { Travel, TurnAction } from './types.ts';

type Going = 'go' | 'build' | Travel | 'none';

const START = { phase: 'start' } as const;
const END = { phase: 'end' } as const;
const RESIGNATION = initSource('player', 'Resignation');

export function initCharacter(data: CharacterData, index: number, draft: Draft): Character {
  const { name } = data;
  const { fate } = draft.settings;
  const abilities = listOf(initAbilities(data.abilities, data, draft));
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
    abilities,
    powers: powersOf(abilities),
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
    sum: noPowers(),
    hasMagic: true,
    abilities: undefined,
    traits: 0,
    timings: 0,
    actives: NONE,
    carry: 0,
    addedStrength: 0,
    addedCraft: 0,
    hands: 1,
    arms: NONE,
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
    alignments: ANY_ALIGNMENT,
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
  const { seat, objects, followers, gold, foreseen, version, windows } = hero;
  game.unusedCharacters = game.unusedCharacters.filter((index) => index !== character.index);
  // Only a seat that has played has anything to clear away.
  if (game.round > 0)
    Object.assign(hero, initHero(seat, character), { objects, followers, foreseen, version, windows });
  hero.status = 'playing';
  hero.character = character;
  occupy(game, hero, start);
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

/** Does what the player has asked for, short of moving. */
function act(game: State, hero: Hero, action: TurnAction): void {
  game.table.step();
  if (action.do === 'cast') use(game, hero, action);
  else if (action.do === 'trophies') handIn(game, hero, action.stat, action.points);
  else if (action.do === 'use') useAbility(game, hero, action.ability);
  else if (action.do === 'resign') die(game, hero, RESIGNATION);
  else {
    const card = pickCard(game, hero, 'drop', belongings(hero), true);
    if (card) drop(game, hero, card);
  }
  completeQuests(game);
}

/** Asks until the player picks a way to move, and returns it; or `none` if the turn has moved on without one. */
function freeActions(game: State, hero: Hero, question: typeof START | typeof END): Going {
  for (;;) {
    const action = game.table.ask.turn(hero.seat, question);
    // Answers come in too many shapes for V8 to read them quickly.
    if (action === GO) return 'go';
    const doing = action.do;
    if (doing === 'go' || doing === 'build') return doing;
    if (doing === 'travel') return action.by;
    act(game, hero, action);
    if (question === START ? isInterrupted(game) : !canHandIn(game, hero)) return 'none';
  }
}

function sit(game: State, hero: Hero): void {
  if (hasCompany(game, hero)) chooseEncounter(game, hero);
  else command(game, hero);
}

function move(game: State, hero: Hero, going: Going): void {
  game.moved = true;
  if (going === 'go') {
    if (hero.space.depth > 0 && hero.space.region.pace === 'throne') sit(game, hero);
    else go(game, hero);
  } else if (going !== 'none' && going !== 'build') travel(game, hero, going);
  if (hasOffers(hero) && hero.status === 'playing' && !hero.frozen) lapseOffers(game, hero);
  if (going === 'build') buildRaft(game, hero);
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
  if (canHandIn(game, hero) && game.moved && !hero.frozen && !isDecided(game)) freeActions(game, hero, END);
  openWindow(game, MOMENTS.end);
  if (hero.toad > 0 && hero.status === 'playing' && ageToad(game, hero)) settle(game, hero);
  hero.casts = 1;
  completeQuests(game);
}

/** Start-of-turn spells, the move, after-move spells, one encounter, and the tidy-up. */
export function turn(game: State, hero: Hero): void {
  begin(game, hero);
  if (!game.over) {
    move(game, hero, game.landed ? 'none' : freeActions(game, hero, START));
    encounterLandings(game, hero);
  }
  finish(game, hero);
}
