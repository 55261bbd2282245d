import { rollDie } from '../../engine/random.ts';
import { abilitiesOf, abilityWith, announceAbility, invoke, noteAbility, noteTrait, TIMING, TRAIT } from './ability.ts';
import type { Ability, Card, Foe } from './book-model.ts';
import { highest, roll, tempt, throwDice } from './dice.ts';
import { alignmentBit } from './effect.ts';
import { perform, useAbility } from './executor.ts';
import { viewFight } from './fight-view.ts';
import { loseLives } from './harm.ts';
import { changeGold, changeLives, gain, lose, pickCard, tell } from './holdings.ts';
import { NONE, remove, withId } from './lists.ts';
import type { Fight, Fighter, Hero, State } from './model.ts';
import { abilityOver, attackScore, defenceDice, defenceScore, diceOfHero, isCharmed, NO_FOES } from './modifiers.ts';
import { MOMENTS } from './moments.ts';
import { discard, distinctIds } from './piles.ts';
import { addUses, canEvade, faceEvadable } from './possible.ts';
import { addSpoils, despoil, LIFE } from './services.ts';
import { isInterrupted, mayHold, refreshTrophies } from './sheet.ts';
import { isSaved, openWindow } from './spell.ts';
import type { Events, FightResult, Spoil, Tactic } from './types.ts';
import { weaponsFor } from './weapons.ts';

const FIGHT: Tactic = { do: 'fight' };
const EVADE: Tactic = { do: 'evade' };
const BANISH: Tactic = { do: 'banish' };

/** A creature from a die table has no card to be spared by, so one that is at peace is evaded. */
function truceWith(hero: Hero, fight: Fight | undefined): Ability | undefined {
  if ((hero.traits & TRAIT.peace) === 0) return undefined;
  const foe = fight?.foes.at(0);
  return foe && foe.card === undefined ? abilityOver(hero, 'peace', foe) : undefined;
}

export function evade(game: State, hero: Hero): void {
  const truce = truceWith(hero, game.fight);
  if (truce) announceAbility(game, hero, truce);
  else if (!hero.vanished) invoke(game, hero, TRAIT.evade, hero.space.site);
  tell(game, hero, 'evaded');
}

function addDealings(hero: Hero, foes: readonly Foe[], into: Tactic[]): void {
  for (const foe of foes) {
    const { card } = foe;
    if (card === undefined || foes.find((other) => other.card?.id === card.id) !== foe) continue;
    if (card.bribe > 0 && hero.gold >= card.bribe) into.push({ do: 'bribe', card: card.id });
    if (abilityOver(hero, 'peace', foe)) into.push({ do: 'spare', card: card.id });
    if (abilityOver(hero, 'charm', foe) && foe.value < 6 && mayHold(hero, card))
      into.push({ do: 'charm', card: card.id });
  }
}

function tacticsAgainstCreatures({ foes, psychic }: Fight, hero: Hero, into: Tactic[]): void {
  if (!hero.space.region.open) return;
  if ((hero.traits & TRAIT.banish) !== 0 && psychic) into.push(BANISH);
  let mayDeal = (hero.traits & (TRAIT.peace | TRAIT.charm)) !== 0;
  for (let at = 0; at < foes.length; at++) mayDeal ||= (foes[at].card?.bribe ?? 0) > 0;
  if (mayDeal) addDealings(hero, foes, into);
}

function addAllies(hero: Hero, into: Tactic[]): void {
  const raised = hero.followers.filter((card) => card.foe !== undefined && !isCharmed(hero, card));
  for (const card of distinctIds(raised)) into.push({ do: 'ally', card });
}

function hasEnemyInTow({ followers }: Hero): boolean {
  for (let at = 0; at < followers.length; at++) if (followers[at].foe !== undefined) return true;
  return false;
}

function tacticsFor(game: State, fight: Fight, { hero, ally }: Fighter): Tactic[] {
  const options = [FIGHT];
  if (hero.frozen) return options;
  if ((canEvade(hero) || truceWith(hero, fight)) && faceEvadable(game, hero)) options.push(EVADE);
  if (fight.defender === undefined) tacticsAgainstCreatures(fight, hero, options);
  if (!fight.psychic && ally === undefined && hasEnemyInTow(hero)) addAllies(hero, options);
  if ((hero.timings & TIMING.fight) !== 0) addUses(game, hero, TIMING.fight, options);
  return options;
}

/** Takes one creature out of the group, and leaves its card where it lies. */
export function standAside(game: State, foe: Foe, how?: Events['removed']['how']): void {
  const { fight } = game;
  if (fight === undefined) return;
  fight.foes = fight.foes.filter((other) => other !== foe);
  if (how) game.table.log.removed?.({ seat: fight.attacker.hero.seat, name: foe.name, how });
}

function banish(game: State, fight: Fight, hero: Hero): void {
  const rite = abilityWith(hero, TRAIT.banish) as Ability;
  announceAbility(game, hero, rite);
  for (const foe of fight.foes) {
    standAside(game, foe, 'banished');
    if (foe.card && remove(game.places[hero.space.index].cards, foe.card)) {
      discard(game, foe.card);
      if (hero.quest?.task === 'enemy') hero.quest.done = true;
    }
    perform(game, rite.onBanish, hero, hero, rite.source);
  }
}

function dealWith(game: State, fight: Fight, hero: Hero, how: 'bribe' | 'spare' | 'charm', id: string): void {
  const foe = fight.foes.find(({ card }) => card?.id === id) as Foe;
  const card = foe.card as Card;
  if (how === 'bribe') {
    changeGold(game, hero, -card.bribe, card.name);
    standAside(game, foe, 'bribed');
    return;
  }
  announceAbility(game, hero, abilityOver(hero, how === 'spare' ? 'peace' : 'charm', foe) as Ability);
  const charmed = how === 'charm' && roll(game, hero, 1, card.name)[0] > foe.value;
  standAside(game, foe, charmed ? undefined : 'spared');
  if (charmed && remove(game.places[hero.space.index].cards, card)) gain(game, hero, card);
}

function isOn(game: State, { attacker, defender, foes }: Fight): boolean {
  if (isInterrupted(game)) return false;
  if (defender === undefined) return foes.length > 0;
  return defender.hero.status === 'playing' && defender.hero.space === attacker.hero.space;
}

/** Lets one side evade or declare its bonuses. Returns whether the fight is still on. */
function declare(game: State, fight: Fight, fighter: Fighter): boolean {
  const { hero } = fighter;
  while (isOn(game, fight)) {
    const options = tacticsFor(game, fight, fighter);
    if (options.length === 1) return true;
    game.table.step();
    const tactic = game.table.ask.tactic(hero.seat, { options });
    if (tactic.do === 'fight') return true;
    if (tactic.do === 'evade') {
      evade(game, hero);
      return false;
    }
    if (tactic.do === 'banish') banish(game, fight, hero);
    else if (tactic.do === 'use') useAbility(game, hero, tactic.ability);
    else if (tactic.do === 'ally') fighter.ally = withId(hero.followers, tactic.card);
    else if ('card' in tactic) dealWith(game, fight, hero, tactic.do, tactic.card);
  }
  return false;
}

function declareAll(game: State, fight: Fight): boolean {
  return (fight.defender === undefined || declare(game, fight, fight.defender)) && declare(game, fight, fight.attacker);
}

/** Evasion, spells and bonuses, all before any die. A spell gives both sides another chance to declare. */
function prepare(game: State, fight: Fight): boolean {
  game.fight = fight;
  return declareAll(game, fight) && (!openWindow(game, MOMENTS.fight) || declareAll(game, fight));
}

/** Fate is offered to a side that is not winning, and could do better. */
function improve(game: State, hero: Hero, dice: readonly number[], toWin: number): readonly number[] {
  const best = highest(dice);
  return best >= toWin || best === 6 || toWin > 7 || best === 0
    ? dice
    : tempt(game, hero, dice, 'fight', 'the fight', toWin);
}

function noteHelpers(game: State, { hero }: Fighter, { psychic, foes }: Fight): void {
  const weapons = psychic ? [] : weaponsFor(hero, foes);
  const armed = (hero.traits & TRAIT.weapon) !== 0;
  for (const ability of abilitiesOf(hero)) {
    const always =
      (ability.traits & TRAIT.craftInBattle) !== 0 || ability.data.battleDice !== undefined || ability.strength !== 0;
    const handed = ability.data.weapons !== undefined && armed && weapons.length !== 1;
    if (psychic ? ability.craft !== 0 : always || handed || weapons.includes(ability)) noteAbility(game, hero, ability);
  }
}

function clash(game: State, fight: Fight): FightResult {
  const { attacker, defender, psychic } = fight;

  const attack = attackScore(fight);
  const defence = defenceScore(fight);
  let own: readonly number[] = throwDice(game, diceOfHero(attacker.hero, psychic));
  let their: readonly number[] = throwDice(game, defenceDice(fight));
  own = improve(game, attacker.hero, own, defence + highest(their) - attack + 1);
  if (defender) their = improve(game, defender.hero, their, attack + highest(own) - defence + 1);
  const margin = attack + highest(own) - defence - highest(their);
  const result = margin === 0 ? 'tied' : margin > 0 ? 'won' : 'lost';
  // Read only now: a match swaps the log at an ask.
  const { log } = game.table;
  log.fought?.({
    fight: viewFight(fight),
    dice: [own, their],
    totals: [attack + highest(own), defence + highest(their)],
    result,
  });
  if (log.acted) noteHelpers(game, attacker, fight);
  if (log.acted && defender) noteHelpers(game, defender, fight);
  dismissAlly(game, attacker);
  if (defender) dismissAlly(game, defender);
  return result;
}

function dismissAlly(game: State, { hero, ally }: Fighter): void {
  if (ally && hero.followers.includes(ally)) lose(game, hero, [ally]);
}

/** One throw, for the best piece. Only a lost battle allows it. */
function savingThrow(game: State, hero: Hero): boolean {
  const { armour } = hero;
  if (armour === undefined) return false;
  const die = rollDie(game.table.random);
  const saved = die >= armour.saveOn;
  game.table.log.savingThrow?.({ seat: hero.seat, name: armour.source.name, die, saved });
  if (saved) noteAbility(game, hero, armour);
  return saved;
}

function drainingWeapon(hero: Hero, { psychic, foes }: Fight): Ability | undefined {
  const weapons = psychic ? NONE : weaponsFor(hero, foes);
  for (let at = 0; at < weapons.length; at++) if (weapons[at].drains) return weapons[at];
  return undefined;
}

function drain(game: State, hero: Hero, ability: Ability | undefined): void {
  if (ability === undefined || hero.status !== 'playing') return;
  noteAbility(game, hero, ability);
  changeLives(game, hero, 1, ability.source.name);
}

function claim(game: State, hero: Hero, fight: Fight): void {
  const { foes, psychic } = fight;
  let slain: Card[] | undefined;
  for (let at = 0; at < foes.length; at++) {
    const { card } = foes[at];
    if (card === undefined || !remove(game.places[hero.space.index].cards, card)) continue;
    if (slain) slain.push(card);
    else slain = [card];
  }
  if (slain === undefined) return;
  if (hero.quest?.task === 'enemy') hero.quest.done = true;
  drain(game, hero, drainingWeapon(hero, fight));
  const mayRaise = (hero.traits & TRAIT.raise) !== 0 && !psychic && mayHold(hero, slain[0]);
  const raised = mayRaise ? pickCard(game, hero, 'raise', slain, true) : undefined;
  for (let at = 0; at < slain.length; at++) {
    const card = slain[at];
    if (card === raised && invoke(game, hero, TRAIT.raise)) gain(game, hero, card);
    else if (psychic && !game.book.settings.craftTrophies) discard(game, card);
    else hero.trophies.push(card);
  }
  refreshTrophies(hero);
  for (let at = 0; at < slain.length; at++) perform(game, slain[at].meet, hero, hero, slain[at].source);
}

function isUnaware(game: State, { data }: Ability, foes: readonly Foe[]): boolean {
  return foes.every(({ card }) => card !== undefined && (data.ambush === 'any' || !game.fresh.includes(card)));
}

function ambushOn(game: State, hero: Hero, foes: readonly Foe[]): Ability | undefined {
  const ambush = abilityWith(hero, TRAIT.ambush);
  return ambush && !foes[0].psychic && isUnaware(game, ambush, foes) ? ambush : undefined;
}

function initFight(
  hero: Hero,
  rival: Hero | undefined,
  foes: readonly Foe[],
  psychic: boolean,
  ambush: boolean,
): Fight {
  const defender = rival && { hero: rival, ally: undefined, focused: false };
  return { psychic, attacker: { hero, ally: undefined, focused: false }, defender, foes, ambush };
}

/** The creatures fight as one. Undefined when no die is rolled; a tie or a loss ends the turn. */
export function fightCreatures(game: State, hero: Hero, foes: readonly Foe[]): FightResult | undefined {
  const fight = initFight(hero, undefined, foes, foes[0].psychic, ambushOn(game, hero, foes) !== undefined);
  let result: FightResult | undefined;
  if (prepare(game, fight)) {
    const ambush = ambushOn(game, hero, fight.foes);
    fight.ambush = ambush !== undefined;
    if (ambush) announceAbility(game, hero, ambush);
    result = clash(game, fight);
    if (result === 'won' && hero.space.region.open && isSaved(game, undefined, undefined)) result = 'tied';
  }
  game.fight = undefined;
  if (result === undefined || hero.status !== 'playing') return undefined;
  if (result === 'won') claim(game, hero, fight);
  else game.over = true;
  if (result === 'lost' && (fight.psychic || !savingThrow(game, hero))) {
    loseLives(game, hero, 1, fight.foes[0].source);
  }
  return result;
}

function spoilsOf(winner: Hero, { objects, gold, alignments }: Hero): Spoil[] {
  const allowed = (alignments & alignmentBit(winner.alignment)) !== 0;
  return addSpoils([LIFE], allowed ? objects : objects.filter((card) => mayHold(winner, card)), gold > 0);
}

function reward(game: State, winner: Hero, loser: Hero, fight: Fight, lifeOnly: boolean): void {
  const { name, source } = winner.character;
  if (!lifeOnly && !despoil(game, winner, loser, spoilsOf(winner, loser), name)) return;
  if (!fight.psychic && savingThrow(game, loser)) return;
  const attacked = fight.psychic && winner === fight.attacker.hero;
  const thirst = attacked ? abilitiesOf(winner).find(({ data }) => data.lifeSteal) : drainingWeapon(winner, fight);
  if (loseLives(game, loser, 1, source, winner) > 0) drain(game, winner, thirst);
}

export function attackPlayer(game: State, hero: Hero, rival: Hero, how: 'attack' | 'psychic' | 'ambush'): void {
  game.table.log.approached?.({ seat: hero.seat, rival: rival.seat, how });
  if (how !== 'attack') noteTrait(game, hero, how === 'ambush' ? TRAIT.ambush : TRAIT.psychicAttack);
  const fight = initFight(hero, rival, NO_FOES, how === 'psychic', how === 'ambush');
  const result = prepare(game, fight) ? clash(game, fight) : undefined;
  game.fight = undefined;
  const onThrone = hero.space.region.pace === 'throne';
  if (result === 'won') reward(game, hero, rival, fight, onThrone || fight.ambush);
  if (result === 'lost') reward(game, rival, hero, fight, onThrone);
  game.over = true;
}
