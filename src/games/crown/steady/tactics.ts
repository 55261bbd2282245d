import { TRAIT } from '../ability.ts';
import { NOWHERE } from '../effect.ts';
import { withId } from '../lists.ts';
import type { Casting, Effect, Fight, Hero, Spell, State } from '../model.ts';
import { attackScore, defenceDice, defenceScore, diceOfHero } from '../modifiers.ts';
import { fightOdds } from '../odds.ts';
import { spellRoom } from '../sheet.ts';
import { aimsOf, isInFight, mayCast } from '../spell.ts';
import type { Tactic } from '../types.ts';
import { type Appraiser, SPELL } from './appraiser.ts';
import { inflicting, takingLife, undergoing } from './places.ts';

/** What winning the present fight is worth to one of its sides, and what losing it costs. */
export function stakes(
  judge: Appraiser,
  game: State,
  hero: Hero,
  { attacker, defender, foes, psychic }: Fight,
): [prize: number, cost: number] {
  const cost = judge.life(game, hero) * (psychic ? 1 : judge.outlook(hero).exposure);
  if (defender)
    return [0.3 + takingLife(judge, game, hero, (hero === attacker.hero ? defender : attacker).hero), cost + 0.2];
  let trophy = 0;
  for (const { card, value } of foes) if (card) trophy += value;
  const barsTheWay = hero.space.depth > 0 || hero.space.crossings.some(({ guard }) => guard === foes[0]);
  return [judge.trophy(game, hero, trophy, psychic) + (barsTheWay ? 1.5 : 0.1), cost];
}

/** Of fighting on, with `extra` added to the character's side. */
function fighting(judge: Appraiser, game: State, hero: Hero, extra: number): number {
  const { fight } = game;
  if (fight === undefined || !isInFight(game, hero)) return 0;
  const attacks = fight.attacker.hero === hero;
  const lead = attackScore(fight) - defenceScore(fight) + (attacks ? extra : -extra);
  const { win, lose, outOf } = fightOdds(lead, diceOfHero(fight.attacker.hero, fight.psychic), defenceDice(fight));
  const [prize, cost] = stakes(judge, game, hero, fight);
  return (attacks ? win * prize - lose * cost : lose * prize - win * cost) / outOf;
}

function boosting(judge: Appraiser, game: State, hero: Hero, extra: number): number {
  return fighting(judge, game, hero, extra) - fighting(judge, game, hero, 0);
}

/** Of being rid of the present fight. Evading a guard is as good as beating it. */
function escaping(judge: Appraiser, game: State, hero: Hero): number {
  const guarded = hero.space.crossings.some(({ guard }) => guard !== undefined && guard === game.fight?.foes[0]);
  return guarded ? boosting(judge, game, hero, 99) : -fighting(judge, game, hero, 0);
}

/** Like `Appraiser.effects`, for effects that the character brings on itself and whose worth lies in the moment. */
export function timely(judge: Appraiser, game: State, effects: readonly Effect[], hero: Hero): number {
  let worth = 0;
  for (const effect of effects) {
    const { verb, amount } = effect;
    if (verb === 'focus') worth += boosting(judge, game, hero, hero.totalCraft);
    else if (verb === 'surge' || verb === 'fury') worth += boosting(judge, game, hero, amount);
    else if (verb === 'vanish') worth += game.fight ? escaping(judge, game, hero) : 0.5;
    else if (verb === 'pay') worth += timely(judge, game, effect.next, hero) - amount * judge.gold(hero);
    else if (verb === 'discard') worth -= 0.6;
    else if (verb === 'counter') worth -= countering(judge, game, hero);
    else if (verb === 'save') worth += saving(judge, game, hero);
    else worth += judge.effect(game, effect, hero, NOWHERE);
  }
  return worth;
}

function saving(judge: Appraiser, game: State, hero: Hero): number {
  const { loss } = game;
  if (loss?.hero !== hero) return loss?.hero ? -1 : 0.1;
  return loss.follower ? judge.card(game, hero, loss.follower) : judge.life(game, hero) - 0.2;
}

/** What the spell just shown would do for this character. */
function countering(judge: Appraiser, game: State, hero: Hero): number {
  const { casting } = game;
  const { spell, hero: target, caster } = casting[casting.length - 1];
  if (spell === undefined) return target === undefined || target === hero ? -0.5 * judge.life(game, hero) : 0;
  if (spell.effects.some(({ verb }) => verb === 'counter')) return casting.at(-2)?.caster === hero ? -0.5 : 0;
  if (target !== hero) return caster.space.depth > 0 ? -0.5 : -0.1;
  let worth = 0;
  for (const effect of spell.effects)
    worth +=
      effect.verb === 'steal' ? -judge.theft(game, effect, hero, caster) : judge.effect(game, effect, hero, NOWHERE);
  return worth;
}

function worthOf(judge: Appraiser, game: State, spell: Spell, { caster, hero, space, card, foe }: Casting): number {
  if (foe) return isInFight(game, caster) ? escaping(judge, game, caster) : -1;
  if (card) {
    if (space !== caster.space || !game.moved)
      return card.isKey && caster.hasKey ? 0.5 : card.foe || card.isKey ? 0 : 0.08;
    return card.foe
      ? -judge.fight(game, caster, card.foe.value, card.foe.psychic, 0.5)
      : -undergoing(judge, game, caster, card.meet, card.source.site);
  }
  if (hero && hero !== caster) return inflicting(judge, game, spell.effects, hero, caster);
  const crowded = space && game.heroes.some((rival) => rival !== caster && rival.space.region === space.region);
  return timely(judge, game, spell.effects, caster) + (crowded && space.region !== caster.space.region ? 0.1 : 0);
}

/** The best use of a spell now, if any is worth more than keeping it. */
export function bestCasting(judge: Appraiser, game: State, hero: Hero, windows: number): Casting | undefined {
  if (!mayCast(hero, windows)) return undefined;
  const replaceable = (hero.traits & TRAIT.refill) !== 0 || (spellRoom(hero) === 0 && hero.spells.length > 1);
  let bar = replaceable ? 0.05 : 0.7 * SPELL;
  let best: Casting | undefined;
  for (const spell of hero.spells) {
    if ((spell.windows & windows) === 0) continue;
    for (const casting of aimsOf(game, hero, spell)) {
      const worth = worthOf(judge, game, spell, casting);
      if (worth > bar) {
        bar = worth;
        best = casting;
      }
    }
  }
  return best;
}

export function tacticWorth(judge: Appraiser, game: State, hero: Hero, tactic: Tactic): number {
  if (tactic.do === 'use') return timely(judge, game, withId(hero.abilities, tactic.ability)?.use ?? [], hero);
  if (!('card' in tactic))
    return tactic.do === 'fight' ? 0 : escaping(judge, game, hero) + (tactic.do === 'banish' ? 0.25 : 0);
  const card = game.book.cardById.get(tactic.card);
  const value = card?.foe?.value ?? 0;
  if (tactic.do === 'ally') return boosting(judge, game, hero, value) - 0.1 * value;
  if (tactic.do === 'bribe') return escaping(judge, game, hero) - (card?.bribe ?? 0) * judge.gold(hero);
  const held = hero.followers.reduce((best, { foe }) => Math.max(best, foe?.value ?? 0), 0);
  return (
    escaping(judge, game, hero) +
    (tactic.do === 'charm' ? 0.01 + (0.8 * Math.max(0, value - held) * (6 - value)) / 6 : 0)
  );
}
