import { abilityWith, TRAIT } from '../ability.ts';
import { holds, NOWHERE } from '../effect.ts';
import type { Effect, Hero, Route, Site, Space, State } from '../model.ts';
import { diceOfHero } from '../modifiers.ts';
import { fightOdds } from '../odds.ts';
import { cardsToDraw, concerns, isHoldable } from '../space.ts';
import type { Appraiser } from './appraiser.ts';
import { HIGHEST_SCORE } from './atlas.ts';

/** Of a card that is not an enemy, before it is seen. */
const UNSEEN_CARD = 0.42;
/** Of being one turn nearer the goal. */
const PULL = 0.7;

export function undergoing(judge: Appraiser, game: State, hero: Hero, effects: readonly Effect[], site: Site): number {
  if (effects.length === 0 || abilityWith(hero, TRAIT.ignore, site)) return 0;
  const worth = judge.effects(game, effects, hero, site);
  return worth < 0 && abilityWith(hero, TRAIT.optional, site) ? 0 : worth;
}

function drawing(judge: Appraiser, game: State, hero: Hero, { enemyBonus }: Space): number {
  const { battles, hauntings, peacefulShare } = judge.atlas;
  const outlook = judge.outlook(hero);
  const strength = Math.max(0, Math.min(HIGHEST_SCORE, outlook.battle + outlook.battleDice - 1 - enemyBonus));
  const craft = Math.max(0, Math.min(HIGHEST_SCORE, hero.totalCraft - enemyBonus));
  const trophies =
    judge.trophy(game, hero, battles.trophy[strength], false) + judge.trophy(game, hero, hauntings.trophy[craft], true);
  const risk = battles.risk[strength] * outlook.exposure + hauntings.risk[craft];
  return (
    peacefulShare * UNSEEN_CARD + trophies - risk * judge.life(game, hero) + (hero.quest?.task === 'enemy' ? 0.4 : 0)
  );
}

/** Of encountering the space. */
export function encountering(judge: Appraiser, game: State, hero: Hero, space: Space): number {
  const { cards, gold } = game.places[space.index];
  let rest = undergoing(judge, game, hero, space.meet, space.site);
  if (gold > 0) rest += gold * judge.gold(hero);
  let strength = 0;
  let craft = 0;
  for (let at = 0; at < cards.length; at++) {
    const card = cards[at];
    if (card.foe?.psychic) craft += card.foe.value;
    else if (card.foe) strength += card.foe.value;
    else if (!concerns(game, hero, card)) continue;
    else if (isHoldable(card)) rest += Math.max(0, judge.gain(game, hero, card) - card.price * judge.gold(hero));
    else rest += undergoing(judge, game, hero, card.meet, card.source.site);
  }
  const quest = hero.quest?.task === 'enemy' ? 1.5 : 0;
  if (craft > 0 && (hero.traits & TRAIT.banish) === 0)
    rest = judge.fight(
      game,
      hero,
      craft + space.enemyBonus,
      true,
      judge.trophy(game, hero, craft, true) + quest + rest,
    );
  if (strength > 0)
    rest = judge.fight(
      game,
      hero,
      strength + space.enemyBonus,
      false,
      judge.trophy(game, hero, strength, false) + quest + rest,
    );
  const draws = cardsToDraw(game, space);
  return draws > 0 ? rest + draws * drawing(judge, game, hero, space) : rest;
}

/** How much a setback to this rival is worth, as a part of what it costs the rival. */
function rivalry(game: State, rival: Hero): number {
  return rival.space.depth > 0 || game.seatsLeft === 2 ? 0.9 : rival.hasKey ? 0.5 : 0.3;
}

export function takingLife(judge: Appraiser, game: State, hero: Hero, victim: Hero): number {
  const loot = victim.lives === 1 ? 0.5 * judge.total(game, hero, victim.objects) + 0.2 * victim.gold : 0;
  return rivalry(game, victim) * judge.life(game, victim) + loot + (hero.quest?.task === 'life' ? 2 : 0);
}

function prizeFrom(judge: Appraiser, game: State, hero: Hero, victim: Hero, lifeOnly: boolean): number {
  let best = takingLife(judge, game, hero, victim);
  if (!lifeOnly) for (const card of victim.objects) best = Math.max(best, 1.2 * judge.gain(game, hero, card));
  return best;
}

export function attacking(
  judge: Appraiser,
  game: State,
  hero: Hero,
  rival: Hero,
  how: 'attack' | 'psychic' | 'ambush',
): number {
  const psychic = how === 'psychic';
  const lead = psychic ? hero.totalCraft - rival.totalCraft : judge.outlook(hero).battle - judge.outlook(rival).battle;
  const { win, lose, outOf } = fightOdds(
    lead,
    diceOfHero(hero, psychic),
    how === 'ambush' ? 0 : diceOfHero(rival, psychic),
  );
  const stake = Math.max(judge.life(game, hero), hero.hasKey && !rival.hasKey ? 3 : 0.3 * hero.objects.length);
  return ((win === 0 ? 0 : win * prizeFrom(judge, game, hero, rival, how === 'ambush')) - lose * stake) / outOf;
}

/** What effects on a rival are worth to the character that causes them. */
export function inflicting(judge: Appraiser, game: State, effects: readonly Effect[], rival: Hero, hero: Hero): number {
  let worth = 0;
  for (const effect of effects) {
    if (effect.verb === 'steal')
      worth +=
        (1 + rivalry(game, rival)) * judge.theft(game, effect, rival, hero) +
        (rival.hasKey && rival.space.depth > 0 && effect.loot.objects ? 4 : 0);
    else if (effect.verb === 'if')
      worth += inflicting(judge, game, holds(effect.condition, rival) ? effect.next : effect.otherwise, rival, hero);
    else if (effect.verb === 'roll' && effect.dice === 1)
      for (let die = 1; die <= 6; die++) worth += inflicting(judge, game, effect.rows[die], rival, hero) / 6;
    else worth -= rivalry(game, rival) * judge.effect(game, effect, rival, NOWHERE);
  }
  return worth;
}

function meeting(judge: Appraiser, game: State, hero: Hero, rival: Hero): number {
  let best = attacking(judge, game, hero, rival, (hero.traits & TRAIT.ambush) === 0 ? 'attack' : 'ambush');
  if ((hero.traits & TRAIT.psychicAttack) !== 0) best = Math.max(best, attacking(judge, game, hero, rival, 'psychic'));
  for (const { onRival } of hero.abilities)
    if (onRival.length > 0) best = Math.max(best, inflicting(judge, game, onRival, rival, hero));
  return best;
}

/** Of ending a move on the space. `goal` gives the turns from each space to where the character wants to be. */
export function landing(
  judge: Appraiser,
  game: State,
  hero: Hero,
  space: Space,
  goal: Float64Array | undefined,
): number {
  if (!space.region.open) return judge.outlook(hero).isReady(game, hero) ? 10 : -10;
  let worth = encountering(judge, game, hero, space);
  const { heroes, timers } = game;
  for (let seat = 0; seat < heroes.length; seat++) {
    const rival = heroes[seat];
    if (rival.space === space && rival !== hero && rival.status === 'playing')
      worth = Math.max(worth, meeting(judge, game, hero, rival));
  }
  for (let at = 0; at < timers.length; at++) {
    if (timers[at].kind === 'trap' && timers[at].space === space)
      worth += judge.effects(game, timers[at].effect.next, hero, NOWHERE);
  }
  if (goal) return worth - PULL * (goal[space.index] - goal[hero.space.index]);
  // The far side of a guard is richer for those who can pass it, and harsher for those who cannot.
  return space.region === hero.space.region
    ? worth
    : worth + (space.region.index > hero.space.region.index ? 0.1 : -0.1) * (judge.outlook(hero).battle - 7);
}

export function following(
  judge: Appraiser,
  game: State,
  hero: Hero,
  { to, move, crossings }: Route,
  goal: Float64Array | undefined,
): number {
  if (move.by === 'rest') return judge.lives(game, hero, 1);
  let worth = landing(judge, game, hero, to, goal);
  for (let at = 0; at < crossings.length; at++) {
    const { guard, river } = crossings[at];
    if (river && (hero.traits & TRAIT.slow) !== 0) worth += 2;
    if (guard) worth = judge.fight(game, hero, guard.value, guard.psychic, worth);
  }
  return worth;
}
