import { announceAbility, appliesAt, TIMING, TRAIT } from './ability.ts';
import type { Ability, Space } from './book-model.ts';
import { roll } from './dice.ts';
import { initSource } from './effect.ts';
import { perform, useAbility } from './executor.ts';
import { attackPlayer, evade } from './fight.ts';
import { loseLives } from './harm.ts';
import { withId } from './lists.ts';
import type { Hero, State } from './model.ts';
import { MOMENTS } from './moments.ts';
import { addUses, canEvade, isPossible } from './possible.ts';
import { firstSeatOf, heroesFrom, isInterrupted } from './sheet.ts';
import { encounter } from './space.ts';
import { aim, announce, offerSpells } from './spell.ts';
import type { EncounterAction } from './types.ts';

const SPACE: EncounterAction = { do: 'space' };
const NOTHING: EncounterAction = { do: 'nothing' };
const COMMAND = initSource('command', 'The Command');

/** A bit for each other character that this one could encounter on the space. */
export function companyOn({ places }: State, hero: Hero, space: Space): number {
  const others = places[space.index].seats & ~(1 << hero.seat);
  return others !== 0 && space.solitary ? 0 : others;
}

function meets(game: State, hero: Hero, other: Hero): boolean {
  return (companyOn(game, hero, hero.space) & (1 << other.seat)) !== 0;
}

export function hasCompany(game: State, hero: Hero): boolean {
  return companyOn(game, hero, hero.space) !== 0;
}

function addApproaches(
  game: State,
  hero: Hero,
  rival: Hero,
  spent: Ability | undefined,
  into: EncounterAction[],
): void {
  const { seat } = rival;
  into.push({ do: 'attack', seat });
  if ((hero.traits & TRAIT.psychicAttack) !== 0) into.push({ do: 'psychic', seat });
  if (hero.space.region.pace === 'throne') return;
  if ((hero.traits & TRAIT.ambush) !== 0) into.push({ do: 'ambush', seat });
  if ((hero.timings & TIMING.rival) === 0) return;
  for (const ability of hero.actives) {
    if (ability.onRival.length === 0 || (spent && ability.data.free) || !appliesAt(ability, hero.space.site)) continue;
    if (isPossible(game, ability.onRival, rival, hero, ability.source))
      into.push({ do: 'ability', ability: ability.id, seat });
  }
}

function useOnRival(game: State, hero: Hero, rival: Hero, ability: Ability): void {
  const { name } = ability.source;
  game.table.log.approached?.({ seat: hero.seat, rival: rival.seat, how: 'ability' });
  if (!canEvade(rival)) offerSpells(game, rival, MOMENTS.approached);
  if (isInterrupted(game) || !meets(game, hero, rival)) return;
  if (canEvade(rival) && game.table.ask.confirm(rival.seat, { purpose: 'evade', source: name, effects: [] })) {
    evade(game, rival);
    return;
  }
  announceAbility(game, hero, ability);
  perform(game, ability.onRival, rival, hero, ability.source);
  if (!ability.data.free || isInterrupted(game) || !meets(game, hero, rival)) return;
  const options = [NOTHING];
  addApproaches(game, hero, rival, ability, options);
  carryOut(game, hero, game.table.ask.encounter(hero.seat, { options }));
}

function carryOut(game: State, hero: Hero, action: EncounterAction): void {
  const doing = action.do;
  if (doing === 'space') encounter(game, hero);
  else if (doing === 'ability')
    useOnRival(game, hero, game.heroes[action.seat], withId(hero.actives, action.ability) as Ability);
  else if (doing === 'attack' || doing === 'psychic' || doing === 'ambush')
    attackPlayer(game, hero, game.heroes[action.seat], doing);
}

function offerEncounters(game: State, hero: Hero, mayPrepare: boolean): void {
  const { heroes } = game;
  const { pace } = hero.space.region;
  while (!isInterrupted(game)) {
    game.table.step();
    const options = [SPACE];
    if (pace === 'throne' && hasCompany(game, hero)) options.pop();
    for (let seats = companyOn(game, hero, hero.space); seats !== 0; seats &= seats - 1)
      addApproaches(game, hero, heroes[firstSeatOf(seats)], undefined, options);
    if (mayPrepare) addUses(game, hero, TIMING.arrival, options);
    const action = options.length === 1 ? options[0] : game.table.ask.encounter(hero.seat, { options });
    if (action.do !== 'use') {
      carryOut(game, hero, action);
      return;
    }
    useAbility(game, hero, action.ability);
  }
}

/** One character on the space, or the space: never both. On the Throne, a rival must be attacked. */
export function chooseEncounter(game: State, hero: Hero): void {
  const { space } = hero;
  const mayPrepare =
    (hero.timings & TIMING.arrival) !== 0 && (space.meet.length > 0 || game.places[space.index].cards.length > 0);
  if (mayPrepare || hasCompany(game, hero)) offerEncounters(game, hero, mayPrepare);
  else encounter(game, hero);
}

/** The least roll on which the Command works. */
export function commandRoll({ book, heroes }: State): number {
  return book.settings.fasterCommand ? Math.min(4, 8 - heroes.length) : 4;
}

export function command(game: State, hero: Hero): void {
  const rivals = heroesFrom(game, hero).slice(1);
  if (rivals.length === 0 || game.noMagic) return;
  const options = rivals.map(({ seat }) => seat);
  const hitsAll = game.book.settings.commandHitsAll;
  const named = hitsAll
    ? undefined
    : game.heroes[options.length === 1 ? options[0] : game.table.ask.command(hero.seat, { options })];
  if (!announce(game, aim(hero, undefined, named)) || roll(game, hero, 1, 'the Command')[0] < commandRoll(game)) return;
  for (const rival of named ? [named] : rivals) loseLives(game, rival, 1, COMMAND, hero);
}
