import { abilityWith, announceAbility, invoke, TIMING, TRAIT } from './ability.ts';
import type { Ability, Effect, Site, Source } from './book-model.ts';
import { keepCurse, removeCard } from './card.ts';
import type { Alignment } from './content/vocabulary.ts';
import { roll, rollHigh, sum, tempt } from './dice.ts';
import { ALL, holds, NOWHERE } from './effect.ts';
import { fightCreatures, standAside } from './fight.ts';
import { becomeToad, loseFollower, loseLives } from './harm.ts';
import {
  changeFate,
  changeGold,
  changeLives,
  changeStat,
  gain,
  leaveGold,
  liftCurses,
  lose,
  pickCard,
  settle,
  tell,
} from './holdings.ts';
import { NONE, remove } from './lists.ts';
import type { Hero, State } from './model.ts';
import { jump, send } from './movement.ts';
import { faceBeast, faceDuel, faceHorde } from './ordeals.ts';
import { discardSpells, drawSpells, lay, takeOffBoard } from './piles.ts';
import { isPossible, stockedFor, usableAbilities } from './possible.ts';
import { offerQuest } from './quest.ts';
import { heal, restoreFate, sell, shop, steal, trade } from './services.ts';
import { heroesFrom, isActive, refreshTotals, totalOf, trueFollowers } from './sheet.ts';
import { startTimer } from './timers.ts';

const PRAYER: Site = { id: 'prayer', traits: -1 };

/** The row that a total reads. A bonus cannot push a roll off the table, nor fewer dice drop it off. */
export function rowFor({ rows, minus, dice }: Effect, total: number, stat: number): readonly Effect[] {
  const net = minus ? Math.max(0, total - stat) : Math.max(dice, total);
  return rows[Math.min(net, rows.length - 1)];
}

export function statTested({ minus }: Effect, hero: Hero): number {
  return minus ? totalOf(hero, minus) : 0;
}

export function rowAt(effect: Effect, hero: Hero, total: number): readonly Effect[] {
  return rowFor(effect, total, statTested(effect, hero));
}

function diceFor(effect: Effect, hero: Hero, site: Site): number {
  return abilityWith(hero, TRAIT.dice, site)?.data.dice ?? effect.dice;
}

function rollBonusFor(effect: Effect, hero: Hero, site: Site): Ability | undefined {
  return (
    abilityWith(hero, TRAIT.rollBonus, site) ?? (effect.flag ? abilityWith(hero, TRAIT.rollBonus, PRAYER) : undefined)
  );
}

/** Fate and abilities bend the dice of cards and spaces only, and not those that place a card. */
function rollOnTable(game: State, effect: Effect, who: Hero, by: Hero, { cause, name, site }: Source): number {
  if (site === NOWHERE) return sum(roll(game, cause === 'ability' ? by : who, effect.dice, name));
  if (effect.minus === 'strength') prepareForTest(game, who);
  invoke(game, who, TRAIT.dice, site);
  const dice = roll(game, who, diceFor(effect, who, site), name);
  const passed = effect.minus !== undefined && rowAt(effect, who, sum(dice)).length === 0;
  const total = sum(passed ? dice : tempt(game, who, dice, 'table', name, 0, effect.index));
  const helper = rollBonusFor(effect, who, site);
  const bonus = helper?.data.rollBonus ?? 0;
  if (!helper || rowAt(effect, who, total) === rowAt(effect, who, total + bonus)) return total;
  if (!game.table.ask.bonus(who.seat, { source: name, effect: effect.index, total, bonus })) return total;
  announceAbility(game, who, helper);
  return total + bonus;
}

/** The labels of the options that could do something. */
function openLabels(game: State, effect: Effect, who: Hero, by: Hero, source: Source): readonly string[] {
  const { options } = effect;
  let open: string[] | undefined;
  for (let at = 0; at < options.length; at++) {
    if (!isPossible(game, options[at].effects, who, by, source)) continue;
    if (open) open.push(options[at].label);
    else open = [options[at].label];
  }
  return open ?? NONE;
}

export function optionOf({ options }: Effect, label: string): readonly Effect[] {
  let at = 0;
  while (options[at].label !== label) at++;
  return options[at].effects;
}

function choose(game: State, effect: Effect, who: Hero, by: Hero, source: Source): void {
  const open = openLabels(game, effect, who, by, source);
  if (open.length === 0) return;
  const label =
    open.length > 1 || effect.flag
      ? game.table.ask.choose(by.seat, { source: source.name, effect: effect.index, options: open })
      : open[0];
  if (label === null) return;
  if (effect.verb === 'choose') game.table.log.chose?.({ seat: by.seat, source: source.name, option: label });
  perform(game, optionOf(effect, label), who, by, source);
}

function changeLife(game: State, { amount, flag: followersPay }: Effect, who: Hero, by: Hero, source: Source): void {
  if (amount >= 0) {
    changeLives(game, who, amount, source.name);
    return;
  }
  let owed = -amount;
  for (; followersPay && owed > 0; owed--) {
    const follower = pickCard(game, who, 'sacrifice', trueFollowers(who), true, owed);
    if (follower === undefined) break;
    lose(game, who, [follower]);
  }
  loseLives(game, who, owed, source, by);
}

function forfeit(game: State, { word, spaces }: Effect, who: Hero, source: Source): void {
  const to = spaces.at(0);
  if (word === 'strength' || word === 'craft') changeStat(game, who, word, -ALL, source.name);
  else if (word === 'gold') leaveGold(game, who, to, source.name);
  else if (word === 'objects') lose(game, who, who.objects, to);
  else if (word === 'followers') for (const follower of trueFollowers(who)) loseFollower(game, who, follower, to);
  else if (word === 'spells') {
    discardSpells(game, who);
    settle(game, who);
  } else {
    const follower = pickCard(game, who, 'lose', trueFollowers(who), false);
    if (follower) loseFollower(game, who, follower);
  }
}

/** An event that costs its drawer a turn takes the present one. */
function missTurns(game: State, who: Hero, turns: number, { card }: Source): void {
  const now = card?.type === 'event' && isActive(game, who) && !game.over;
  if (now) game.over = true;
  who.missedTurns += now ? turns - 1 : turns;
  tell(game, who, now ? 'missed' : 'delayed');
}

function affectAll(game: State, { word, next }: Effect, who: Hero, by: Hero, source: Source): void {
  const { region } = who.space;
  const affected = heroesFrom(game, who).filter((hero) =>
    word === 'region' ? hero.space.region === region : word === 'all' || hero !== who,
  );
  for (const hero of affected) perform(game, next, hero, source.site === NOWHERE ? by : hero, source);
}

function riskFollowers(game: State, who: Hero, lostOn: number): void {
  for (const card of trueFollowers(who)) {
    if (rollHigh(game, who, 1, card.name, lostOn + 1) <= lostOn) loseFollower(game, who, card);
  }
}

function focus({ fight }: State, who: Hero): void {
  if (fight?.attacker.hero === who) fight.attacker.focused = true;
  if (fight?.defender?.hero === who) fight.defender.focused = true;
}

function freeze(game: State, who: Hero, source: Source): void {
  const foe = source.cause === 'spell' ? game.resolving?.foe : undefined;
  if (foe) {
    standAside(game, foe, 'frozen');
    return;
  }
  who.frozen = game.stirred = true;
  if (isActive(game, who)) game.over = true;
  tell(game, who, 'frozen');
}

function peek(game: State, who: Hero, count: number): void {
  const seen = game.deck.slice(-count).reverse();
  who.foreseen = Math.max(who.foreseen, seen.length);
  game.table.reveal();
  game.table.log.foresaw?.({ seat: who.seat, cards: seen.map((index) => game.book.cards[index].id) }, who.seat);
}

function placeCard(game: State, { spaces: [to] }: Effect, { card }: Source): void {
  if (!card || !takeOffBoard(game, card)) return;
  lay(game, card, to);
  game.met.push(card);
  game.table.log.placed?.({ card: card.id, space: to.id });
}

/** The one place where a verb of the content gets its meaning. */
function apply(game: State, effect: Effect, who: Hero, by: Hero, source: Source): unknown {
  const { amount } = effect;
  switch (effect.verb) {
    case 'roll':
      return perform(game, rowAt(effect, who, rollOnTable(game, effect, who, by, source)), who, by, source);
    case 'if':
      if (effect.condition && who.totalStrength < effect.condition.strength) prepareForTest(game, who);
      return perform(game, holds(effect.condition, who) ? effect.next : effect.otherwise, who, by, source);
    case 'choose':
    case 'may':
      return choose(game, effect, who, by, source);
    case 'gold':
      return changeGold(game, who, amount, source.name);
    case 'life':
      return changeLife(game, effect, who, by, source);
    case 'heal':
      return heal(game, effect, who, source);
    case 'strength':
    case 'craft':
      return changeStat(game, who, effect.verb, amount, source.name);
    case 'spells':
      return drawSpells(game, who, amount);
    case 'missTurns':
      return missTurns(game, who, amount, source);
    case 'fate':
      return changeFate(game, who, amount, source.name);
    case 'restoreFate':
      return restoreFate(game, effect, who, source);
    case 'shop':
      return shop(game, effect, who, source);
    case 'sell':
      return sell(game, who, amount, source);
    case 'pay':
      if (who.gold < amount) return;
      changeGold(game, who, -amount, source.name);
      return perform(game, effect.next, who, by, source);
    case 'fight': {
      if (!effect.foe || !isActive(game, who) || game.fight) return;
      const won = fightCreatures(game, who, [effect.foe]) === 'won';
      return perform(game, won ? effect.next : effect.otherwise, who, by, source);
    }
    case 'become':
      if (who.alignment === effect.word) return;
      who.alignment = effect.word as Alignment;
      game.table.log.aligned?.({ seat: who.seat, alignment: who.alignment });
      return settle(game, who);
    case 'lose':
      return forfeit(game, effect, who, source);
    case 'steal':
      return steal(game, effect, who, by, source);
    case 'goTo':
      return send(game, who, effect.spaces[0]);
    case 'jump':
      return jump(game, who);
    case 'nextMove':
      who.offer = effect;
      return tell(game, who, 'offered');
    case 'everyone':
      return affectAll(game, effect, who, by, source);
    case 'lift':
      return liftCurses(game, who, effect.word);
    case 'take': {
      const card = stockedFor(game, who, effect.word);
      return card && remove(game.stock, card) && gain(game, who, card);
    }
    case 'toad':
      return becomeToad(game, who, amount, source);
    case 'captive':
      who.captive = amount;
      return tell(game, who, 'captured');
    case 'riskFollowers':
      return riskFollowers(game, who, amount);
    case 'quest':
      return offerQuest(game, effect, who, source);
    case 'horde':
      return faceHorde(game, effect, who);
    case 'beast':
      return faceBeast(game, effect, who);
    case 'duel':
      return faceDuel(game, effect, who, source);
    case 'trade':
      return trade(game, who);
    case 'placeAt':
      return placeCard(game, effect, source);
    case 'keep':
      return source.card && keepCurse(game, who, source.card);
    case 'discard':
      return source.card && removeCard(game, source.card);
    case 'destroy': {
      const card = game.resolving?.card;
      if (card) game.table.log.removed?.({ seat: by.seat, name: card.name, how: 'destroyed' });
      return card && removeCard(game, card);
    }
    case 'slow':
    case 'noMagic':
    case 'trap':
      return startTimer(game, effect.verb, effect, who, source);
    case 'peek':
      return peek(game, who, amount);
    case 'counter': {
      const latest = game.casting.at(-1);
      if (latest) latest.cancelled = true;
      return;
    }
    case 'freeze':
      return freeze(game, who, source);
    case 'vanish':
      who.vanished = game.stirred = true;
      return tell(game, who, 'vanished');
    case 'save':
      if (game.loss) game.loss.saved = true;
      return game.loss?.hero && tell(game, game.loss.hero, 'saved');
    case 'surge':
    case 'fury':
      if (effect.verb === 'surge') who.surge += amount;
      else who.fury += amount;
      game.stirred = true;
      return refreshTotals(who);
    case 'focus':
      return focus(game, who);
    case 'extraTurns':
      if (!isActive(game, who)) return;
      game.extraTurns += amount;
      return tell(game, who, 'extraTurns');
    default:
      return effect.verb satisfies never;
  }
}

/** Applies the effects to `who`. `by` cast the spell or used the ability, and makes its choices. */
export function perform(game: State, effects: readonly Effect[], who: Hero, by: Hero, source: Source): void {
  for (let at = 0; at < effects.length && who.status === 'playing'; at++) {
    game.table.step();
    apply(game, effects[at], who, by, source);
  }
}

function isLetOff(game: State, hero: Hero, effects: readonly Effect[], { name, site }: Source): boolean {
  if (effects.length === 0 || invoke(game, hero, TRAIT.ignore, site)) return true;
  if (!abilityWith(hero, TRAIT.optional, site)) return false;
  const question = { purpose: 'face', source: name, effects: effects.map(({ index }) => index) } as const;
  return !game.table.ask.confirm(hero.seat, question) && invoke(game, hero, TRAIT.optional, site);
}

/** What a space or card does to a visitor, unless an ability lets it off. */
export function undergo(game: State, hero: Hero, effects: readonly Effect[], source: Source): void {
  const mayBeLetOff = (hero.traits & source.site.traits & (TRAIT.ignore | TRAIT.optional)) !== 0;
  if (!mayBeLetOff || !isLetOff(game, hero, effects, source)) perform(game, effects, hero, hero, source);
}

export function useAbility(game: State, hero: Hero, id: string): void {
  const ability = hero.actives.find((each) => each.id === id && !game.usedAbilities.includes(each)) as Ability;
  if (ability.once) game.usedAbilities.push(ability);
  announceAbility(game, hero, ability);
  perform(game, ability.use, hero, hero, ability.source);
}

/** Offers what can raise Strength just before it is tested. */
export function prepareForTest(game: State, hero: Hero): void {
  for (const { id, source, use } of usableAbilities(game, hero, TIMING.test)) {
    const question = { purpose: 'use', source: source.name, effects: use.map(({ index }) => index) } as const;
    const stillUsable = usableAbilities(game, hero, TIMING.test).some((ability) => ability.id === id);
    if (stillUsable && game.table.ask.confirm(hero.seat, question)) useAbility(game, hero, id);
  }
}
