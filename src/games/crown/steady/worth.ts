import type { Card, Effect, Space } from '../book-model.ts';
import { holds } from '../effect.ts';
import { rowAt } from '../executor.ts';
import { NONE } from '../lists.ts';
import type { Hero } from '../model.ts';
import { chanceOf } from '../odds.ts';
import { floorOf, followerCount, hasCurse, isHoldable, spentFate, wounds } from '../sheet.ts';
import { BELONGING, FATE, type Formula, GRAIN, type Part, TURN } from './formula.ts';
import { type Judge, SPELL } from './judge.ts';
import { BOAT, gainWorth, leastObject } from './kit.ts';
import { isReady, wantsBoat } from './readiness.ts';

// What effects are worth to the character that they are applied to.

export function formulaWorth(judge: Judge, formula: Formula): number {
  let grains =
    formula.worth +
    formula.livesGained * judge.extraLife -
    formula.livesLost * judge.life -
    formula.pairsOfLivesLost * judge.twoLives +
    formula.strengthGained * judge.strength -
    formula.strengthLost * judge.lostStrength +
    formula.craftGained * judge.craft -
    formula.craftLost * judge.lostCraft +
    formula.goldGained * judge.gold -
    formula.goldLost * judge.lostGold +
    formula.spells * judge.spell -
    formula.ruin * judge.wealth;
  for (let part = formula.parts; part !== undefined; part = part.next) grains += part.chance * partWorth(judge, part);
  return grains < 0 && formula.optional ? 0 : grains * GRAIN;
}

export function effectWorth(judge: Judge, { index }: Effect): number {
  return judge.worth(judge.atlas.subjects.firstEffect + index);
}

export function effectsWorth(judge: Judge, effects: readonly Effect[]): number {
  let worth = 0;
  for (let at = 0; at < effects.length; at++) worth += effectWorth(judge, effects[at]);
  return worth;
}

/** The mean over a table, when `known` is already on the dice and `dice` are still to roll. */
export function tableWorth(judge: Judge, table: Effect, dice: number, known: number): number {
  let [mean, worth] = [0, 0];
  let last: readonly Effect[] | undefined;
  for (let total = dice; total <= 6 * dice; total++) {
    const row = rowAt(table, judge.hero, known + total);
    if (row !== last) worth = effectsWorth(judge, row);
    last = row;
    mean += chanceOf(dice, total) * worth;
  }
  return mean;
}

function choosing(judge: Judge, { inner, flag: optional }: Part): number {
  let best = optional ? 0 : Number.NEGATIVE_INFINITY;
  for (let at = 0; at < inner.length; at++) best = Math.max(best, formulaWorth(judge, inner[at]));
  return best;
}

function affordable({ gold }: Hero, wanted: number, price: number): number {
  return wanted * price <= gold ? wanted : Math.floor(gold / price);
}

function healing(judge: Judge, { amount, price, free }: Part): number {
  const wanted = Math.min(amount, wounds(judge.hero));
  if (wanted === 0) return 0;
  const given = Math.min(wanted, free);
  const paid = affordable(judge.hero, wanted - given, price);
  return Math.max(0, judge.lives(given + paid) - paid * price * judge.gold);
}

/** It takes the stock to be there. */
function shopping(judge: Judge, { effect, free }: Part): number {
  const { wares } = effect;
  const cards = judge.atlas.lore.goods[effect.index];
  let best = 0;
  // The cheapest come first.
  for (let at = 0; at < wares.length && (free > 0 || wares[at].price <= judge.hero.gold); at++) {
    best = Math.max(best, gainWorth(judge, cards[at]) - (free > 0 ? 0 : wares[at].price * judge.gold));
  }
  return best;
}

function losing(judge: Judge, word: string): number {
  const { hero } = judge;
  if (word === 'strength') return (hero.strength - floorOf(hero, word)) * judge.strength;
  if (word === 'craft') return (hero.craft - floorOf(hero, word)) * judge.craft;
  if (word === 'gold') return hero.gold * judge.gold;
  if (word === 'spells') return hero.spells.length * SPELL;
  if (word === 'objects') return BELONGING * hero.objects.length + (hero.hasKey ? 2 : 0);
  return BELONGING * followerCount(hero);
}

function journey(judge: Judge, to: Space): number {
  const { depth, region } = judge.hero.space;
  if (depth > 0) return 1.5 * (to.depth - depth) - (to.region.index === 0 ? 1.5 : 0);
  if (to.depth > 0) return isReady(judge) ? 3 : -TURN;
  return to.region !== region && wantsBoat(judge) ? BOAT : 0.1;
}

function partWorth(judge: Judge, part: Part): number {
  const { hero } = judge;
  const { verb, amount, price, effect, inner } = part;
  switch (verb) {
    case 'heal':
      return healing(judge, part);
    case 'choose':
    case 'may':
      return choosing(judge, part);
    case 'fight':
      return judge.fight(amount, part.flag, inner === NONE ? 0 : formulaWorth(judge, inner[0]));
    case 'shop':
      return shopping(judge, part);
    case 'restoreFate':
      return affordable(hero, Math.min(amount, spentFate(hero)), price) * Math.max(0, FATE - price * judge.gold);
    case 'lose':
      return -losing(judge, effect.word);
    case 'nextMove':
      return part.flag && wantsBoat(judge) ? 2.5 : 0.3;
    case 'lift':
      return hasCurse(hero, effect.word) ? 1 : 0;
    case 'sell':
      return Math.max(0, amount * judge.gold - leastObject(judge));
    case 'take':
      return gainWorth(judge, judge.atlas.lore.goods[effect.index][0]);
    case 'goTo':
      return journey(judge, effect.spaces[0]);
    case 'if':
      return formulaWorth(judge, inner[holds(effect.condition, hero) ? 0 : 1]);
    case 'pay':
      return hero.gold < amount ? 0 : formulaWorth(judge, inner[0]) - amount * judge.gold;
    case 'quest':
      return hero.quest ? 0 : 0.5 * formulaWorth(judge, inner[0]) - 0.4;
    case 'riskFollowers':
      return (-amount / 6) * losing(judge, 'followers');
    case 'life':
      return judge.lives(Math.min(0, amount + followerCount(hero)));
    case 'roll':
      return tableWorth(judge, effect, effect.dice, 0);
    case 'freeze':
      return hero.space.depth > 0 ? -3 * TURN : -TURN;
    default:
      return 0;
  }
}

/** Of meeting a card that lies face up, or has just been drawn. */
export function meetingWorth(judge: Judge, card: Card): number {
  const { foe, price } = card;
  if (foe !== undefined) return judge.fight(foe.value, foe.psychic, judge.trophy(foe.value, foe.psychic));
  if (isHoldable(card)) return price > judge.hero.gold ? 0 : Math.max(0, gainWorth(judge, card) - price * judge.gold);
  return holds(card.condition, judge.hero) ? judge.worth(judge.atlas.subjects.firstCard + card.kind) : 0;
}
