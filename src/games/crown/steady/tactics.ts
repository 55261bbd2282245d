import type { Effect } from '../book-model.ts';
import { ALL } from '../effect.ts';
import { NONE, withId } from '../lists.ts';
import type { Fight, Hero } from '../model.ts';
import { attackScore, defenceDice, defenceScore, diceOfHero } from '../modifiers.ts';
import { fightOdds } from '../odds.ts';
import { isInFight } from '../spell.ts';
import type { Tactic } from '../types.ts';
import type { Judge } from './judge.ts';
import { heldWorth, leastObject } from './kit.ts';
import { takingLife, theft } from './rivals.ts';
import { effectWorth } from './worth.ts';

function isGuard({ space: { crossings } }: Hero, { foes }: Fight): boolean {
  for (let at = 0; at < crossings.length && foes.length > 0; at++) if (crossings[at].guard === foes[0]) return true;
  return false;
}

/** What winning the present fight is worth to one of its sides. */
export function prizeOf(judge: Judge, fight: Fight): number {
  const { hero } = judge;
  const { attacker, defender, foes, psychic } = fight;
  if (defender) return 0.3 + takingLife(judge, (hero === attacker.hero ? defender : attacker).hero);
  let trophy = 0;
  for (let at = 0; at < foes.length; at++) if (foes[at].card) trophy += foes[at].value;
  return judge.trophy(trophy, psychic) + (hero.space.depth > 0 || isGuard(hero, fight) ? 1.5 : 0.1);
}

export function costOf(judge: Judge, { defender, psychic }: Fight): number {
  return judge.defeat(psychic) + (defender ? 0.2 : 0);
}

/** Of adding `extra` to the character's side of the present fight or, with none given, of being rid of it. */
function turning(judge: Judge, extra?: number): number {
  const { game, hero } = judge;
  const { fight } = game;
  if (fight === undefined || !isInFight(game, hero)) return 0;
  const attacks = fight.attacker.hero === hero;
  const lead = attackScore(fight) - defenceScore(fight);
  const dice = diceOfHero(fight.attacker.hero, fight.psychic);
  const before = fightOdds(lead, dice, defenceDice(fight));
  const after =
    extra === undefined ? undefined : fightOdds(lead + (attacks ? extra : -extra), dice, defenceDice(fight));
  const wins = (after?.win ?? 0) - before.win;
  const losses = (after?.lose ?? 0) - before.lose;
  return (
    ((attacks ? wins : losses) * prizeOf(judge, fight) - (attacks ? losses : wins) * costOf(judge, fight)) /
    before.outOf
  );
}

/** Evading a guard is as good as beating it. */
export function escaping(judge: Judge): number {
  const { fight } = judge.game;
  return turning(judge, fight && isGuard(judge.hero, fight) ? ALL : undefined);
}

function saving(judge: Judge): number {
  const { loss } = judge.game;
  if (loss?.hero !== judge.hero) return loss?.hero ? -1 : 0.1;
  return loss.follower ? heldWorth(judge, loss.follower) : judge.life - 0.2;
}

/** What the spell just shown would do for this character. */
function countering(judge: Judge): number {
  const { game, hero } = judge;
  const { casting } = game;
  const { spell, hero: target, caster } = casting[casting.length - 1];
  if (spell === undefined) return target === undefined || target === hero ? -0.5 * judge.life : 0;
  if (spell.verb === 'counter') return casting.at(-2)?.caster === hero ? -0.5 : 0;
  if (target !== hero) return caster.space.depth > 0 ? -0.5 : -0.1;
  let worth = 0;
  for (const effect of spell.effects)
    worth += effect.verb === 'steal' ? -theft(judge.other(caster), effect, hero) : effectWorth(judge, effect);
  return worth;
}

/** Exact, since a sale that looked worth making and was then declined would be tried for ever. */
function selling(judge: Judge, price: number): number {
  if (leastObject(judge) >= price * judge.gold) return 0;
  let most = 0;
  for (const card of judge.hero.objects) most = Math.max(most, price * judge.gold - heldWorth(judge, card));
  return most;
}

/** Like `effectsWorth`, for effects that the character brings on itself and whose worth lies in the moment. */
export function timely(judge: Judge, effects: readonly Effect[]): number {
  let worth = 0;
  for (let at = 0; at < effects.length; at++) {
    const effect = effects[at];
    const { verb, amount } = effect;
    if (verb === 'focus') worth += turning(judge, judge.hero.totalCraft);
    else if (verb === 'surge' || verb === 'fury') worth += turning(judge, amount);
    else if (verb === 'vanish') worth += judge.game.fight ? escaping(judge) : 0.5;
    else if (verb === 'pay') worth += timely(judge, effect.next) - amount * judge.gold;
    else if (verb === 'discard') worth -= 0.6;
    else if (verb === 'counter') worth -= countering(judge);
    else if (verb === 'save') worth += saving(judge);
    else if (verb === 'sell') worth += selling(judge, amount);
    else worth += effectWorth(judge, effect);
  }
  return worth;
}

export function tacticWorth(judge: Judge, tactic: Tactic): number {
  const { game, hero } = judge;
  if (tactic.do === 'fight') return 0;
  if (tactic.do === 'use') return timely(judge, withId(hero.actives, tactic.ability)?.use ?? NONE);
  if (!('card' in tactic)) return escaping(judge) + (tactic.do === 'banish' ? 0.25 : 0);
  const card = game.book.cardById.get(tactic.card);
  const value = card?.foe?.value ?? 0;
  if (tactic.do === 'ally') return turning(judge, value) - 0.1 * value;
  if (tactic.do === 'bribe') return escaping(judge) - (card?.bribe ?? 0) * judge.gold;
  const held = hero.followers.reduce((most, { foe }) => Math.max(most, foe?.value ?? 0), 0);
  return escaping(judge) + (tactic.do === 'charm' ? 0.01 + (0.8 * Math.max(0, value - held) * (6 - value)) / 6 : 0);
}
