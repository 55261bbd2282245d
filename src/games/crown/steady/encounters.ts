import type { Question } from '../../../engine/types.ts';
import type { Ability, Effect } from '../book-model.ts';
import type { Alignment } from '../content/vocabulary.ts';
import { highest, lowest, sum } from '../dice.ts';
import { alignmentBit } from '../effect.ts';
import { optionOf, rowAt } from '../executor.ts';
import { NONE, withId } from '../lists.ts';
import { stockedFor } from '../possible.ts';
import { alignmentAllows, belongings } from '../sheet.ts';
import type { Crown, EncounterAction } from '../types.ts';
import { bestAbove } from './best.ts';
import { FATE } from './formula.ts';
import type { Judge } from './judge.ts';
import { heldWorth } from './kit.ts';
import { runsOut } from './lore.ts';
import { LOT, lotOfAlignment } from './lot.ts';
import { encountering } from './places.ts';
import { attacking, inflicting } from './rivals.ts';
import { costOf, prizeOf, timely } from './tactics.ts';
import { tollOf } from './trials.ts';
import { effectsWorth, effectWorth, tableWorth } from './worth.ts';

// The choices between landing and the end of the turn, but for fights, spells and cards.

/** Of the space, to this character with another alignment. */
function asAligned(judge: Judge, word: string): number {
  const { hero } = judge;
  const { alignment } = hero;
  const { lot } = judge;
  let worth = 0;
  // Changed in place and back again, because a copy would give every function that takes a character a second shape.
  hero.alignment = word as Alignment;
  judge.lot = (lot & ~LOT.alignment) | lotOfAlignment(hero);
  for (const card of (hero.alignments & alignmentBit(hero.alignment)) === 0 ? belongings(hero) : NONE)
    if (!alignmentAllows(hero, card)) worth -= heldWorth(judge, card);
  worth += encountering(judge, hero.space);
  hero.alignment = alignment;
  judge.lot = lot;
  return worth;
}

/** Whether anything on the character's space treats the alignments differently. */
function mindsAlignment({ game, hero: { space }, atlas: { subjects } }: Judge): boolean {
  const { cards } = game.places[space.index];
  let minds = subjects.minds(space.index, LOT.alignment);
  for (let at = 0; at < cards.length; at++)
    minds ||= cards[at].condition !== undefined || subjects.minds(subjects.firstCard + cards[at].kind, LOT.alignment);
  return minds;
}

function preparing(judge: Judge, ability: Ability): number {
  const { hero } = judge;
  if (!runsOut(ability)) return -99;
  const { options } = ability.use[0];
  const converts = options.length > 0 && options[0].effects[0]?.verb === 'become';
  if (!converts) return encountering(judge, hero.space) + timely(judge, ability.use) - 0.05;
  let most = -99;
  for (const { effects } of mindsAlignment(judge) ? options : NONE) {
    if (effects[0]?.verb === 'become' && effects[0].word !== hero.alignment)
      most = Math.max(most, asAligned(judge, effects[0].word));
  }
  return most - 0.05;
}

export function encounterWorth(judge: Judge, action: EncounterAction): number {
  const { game, hero } = judge;
  const doing = action.do;
  if (doing === 'space') return encountering(judge, hero.space);
  if (doing === 'attack' || doing === 'psychic' || doing === 'ambush')
    return attacking(judge, game.heroes[action.seat], doing);
  if (doing === 'use') return preparing(judge, withId(hero.actives, action.ability) as Ability);
  if (doing !== 'ability') return 0;
  const { onRival, data } = withId(hero.actives, action.ability) as Ability;
  return inflicting(judge, onRival, game.heroes[action.seat]) + (data.free ? 0.5 : 0);
}

export function pickOption(judge: Judge, { effect, options: open }: Question<Crown, 'choose'>): string | null {
  const choice = judge.game.book.effects[effect];
  return bestAbove(open, choice.flag ? 0 : Number.NEGATIVE_INFINITY, (label) => {
    const effects = optionOf(choice, label);
    return effects[0].verb === 'become' ? asAligned(judge, effects[0].word) : effectsWorth(judge, effects);
  });
}

export function confirms(judge: Judge, { purpose, effects }: Question<Crown, 'confirm'>): boolean {
  const { game, hero } = judge;
  if (purpose === 'abandon') return hero.hasKey || hero.quest?.task !== 'enemy';
  if (purpose === 'use') return hero.hasKey;
  if (purpose === 'evade') return true;
  const rewards = purpose === 'quest' ? game.book.effects[effects[0]].next : NONE;
  if (rewards.some(({ verb, word }) => verb === 'take' && !stockedFor(game, hero, word))) return false;
  return effects.reduce((worth, index) => worth + effectWorth(judge, game.book.effects[index]), 0) > 0;
}

function rerollOnTable(judge: Judge, table: Effect, dice: readonly number[], bar: number): number | null {
  const total = sum(dice);
  const rolled = effectsWorth(judge, rowAt(table, judge.hero, total));
  // Fate is kept for undoing harm.
  if (rolled >= 0) return null;
  const most = rolled + bar;
  if (table.dice === 1) return effectWorth(judge, table) > most ? total : null;
  // A test of a stat is failed by rolling high, and most other tables are kinder to a higher roll.
  const face = table.minus ? highest(dice) : lowest(dice);
  return tableWorth(judge, table, 1, total - face) > most ? face : null;
}

export function rerollFace(judge: Judge, { purpose, dice, target, effect }: Question<Crown, 'reroll'>): number | null {
  const { game, hero } = judge;
  const bar = hero.space.depth > 0 ? 0.15 : FATE + 0.25 / hero.fate;
  if (purpose === 'table') return rerollOnTable(judge, game.book.effects[effect], dice, bar);
  const total = sum(dice);
  const top = highest(dice);
  const bottom = lowest(dice);
  if (purpose === 'fight' && game.fight) {
    const cost = costOf(judge, game.fight);
    const tied = top === target - 1;
    const risk = dice.length > 1 && tied ? 0 : (Math.max(0, target - 2) / 6) * cost;
    return (Math.max(0, 7 - target) / 6) * prizeOf(judge, game.fight) - risk + (tied ? 0 : cost) > bar ? bottom : null;
  }
  if (purpose === 'lock') return target - (total - top) >= 2 ? top : null;
  if (purpose === 'low') return (top - 3.5) * tollOf(judge, 4) > 0.3 ? top : null;
  const inReach = target - (total - bottom) <= 5 && total < target - 1;
  return purpose === 'high' && hero.space.depth > 0 && inReach ? bottom : null;
}
