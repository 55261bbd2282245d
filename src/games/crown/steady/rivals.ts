import { TRAIT } from '../ability.ts';
import type { Card, Effect, Loot } from '../book-model.ts';
import { holds } from '../effect.ts';
import { statTested } from '../executor.ts';
import type { Hero, State } from '../model.ts';
import { diceOfHero, NO_FOES, scoreOfHero } from '../modifiers.ts';
import { fightOdds } from '../odds.ts';
import { isLoot } from '../possible.ts';
import { BELONGING, KEY } from './formula.ts';
import type { Judge } from './judge.ts';
import { gamble, lifeWorth } from './judge.ts';
import { gainWorth } from './kit.ts';
import { rowsOf } from './rows.ts';
import { effectWorth } from './worth.ts';

// What can be done to another character.

/** How much a setback to this rival is worth, as a part of what it costs the rival. */
function rivalry(game: State, rival: Hero): number {
  return rival.space.depth > 0 || game.seatsLeft === 2 ? 0.9 : rival.hasKey ? 0.5 : 0.3;
}

export function takingLife({ game, hero }: Judge, victim: Hero): number {
  const { lives, objects, gold, hasKey } = victim;
  const loot = lives === 1 ? 0.4 * objects.length + 0.2 * gold + (hasKey && !hero.hasKey ? 1.5 : 0) : 0;
  return rivalry(game, victim) * lifeWorth(game, victim, lives) + loot + (hero.quest?.task === 'life' ? 2 : 0);
}

/** Of the pick of a rival's objects, at a glance. */
function plunder(judge: Judge, { objects, hasKey }: Hero): number {
  if (objects.length === 0) return 0;
  const best = hasKey && !judge.hero.hasKey ? KEY : Math.min(1.3, 0.45 + 0.2 * objects.length);
  return judge.hero.carried < judge.hero.objectLimit ? best : best - BELONGING;
}

function bestGain(judge: Judge, cards: readonly Card[], loot: Loot): number {
  let best = 0;
  for (let at = 0; at < cards.length; at++) {
    if (isLoot(cards[at], loot, judge.hero)) best = Math.max(best, gainWorth(judge, cards[at]));
  }
  return best;
}

/** The best thing that a `steal` would take, as the thief sees it. */
export function theft(thief: Judge, { loot }: Effect, victim: Hero): number {
  const gold = victim.gold > 0 && loot.gold ? thief.gold : 0;
  const object = loot.objects ? plunder(thief, victim) : 0;
  return Math.max(gold, object, loot.followers ? bestGain(thief, victim.followers, loot) : 0);
}

export function attacking(judge: Judge, rival: Hero, how: 'attack' | 'psychic' | 'ambush'): number {
  const { hero } = judge;
  const psychic = how === 'psychic';
  const lead = psychic ? hero.totalCraft - rival.totalCraft : judge.battle - scoreOfHero(rival, false, NO_FOES);
  const odds = fightOdds(lead, diceOfHero(hero, psychic), how === 'ambush' ? 0 : diceOfHero(rival, psychic));
  const prize = Math.max(takingLife(judge, rival), how === 'ambush' ? 0 : 1.2 * plunder(judge, rival));
  return gamble(odds, prize, Math.max(judge.life, hero.hasKey && !rival.hasKey ? 3 : 0.3 * hero.objects.length));
}

/** What effects on a rival are worth to the character that causes them. */
export function inflicting(judge: Judge, effects: readonly Effect[], rival: Hero): number {
  const { game, atlas } = judge;
  let worth = 0;
  for (let at = 0; at < effects.length; at++) {
    const effect = effects[at];
    if (effect.verb === 'steal') {
      const stopsThem = rival.hasKey && rival.space.depth > 0 && effect.loot.objects;
      worth += (1 + rivalry(game, rival)) * theft(judge, effect, rival) + (stopsThem ? 4 : 0);
    } else if (!atlas.lore.thieving[effect.index]) {
      worth -= rivalry(game, rival) * effectWorth(judge.other(rival), effect);
    } else if (effect.verb === 'roll') {
      for (const row of rowsOf(effect, effect.dice, statTested(effect, rival)))
        worth += row.chance * inflicting(judge, row.effects, rival);
    } else worth += inflicting(judge, holds(effect.condition, rival) ? effect.next : effect.otherwise, rival);
  }
  return worth;
}

/** Of the best thing to do to a rival on the same space. */
export function meetingRival(judge: Judge, rival: Hero): number {
  const { traits, actives } = judge.hero;
  let best = attacking(judge, rival, (traits & TRAIT.ambush) === 0 ? 'attack' : 'ambush');
  if ((traits & TRAIT.psychicAttack) !== 0) best = Math.max(best, attacking(judge, rival, 'psychic'));
  for (let at = 0; at < actives.length; at++) {
    if (actives[at].onRival.length > 0) best = Math.max(best, inflicting(judge, actives[at].onRival, rival));
  }
  return best;
}
