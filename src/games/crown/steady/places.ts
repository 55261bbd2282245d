import { TRAIT } from '../ability.ts';
import type { Card, Route, Space } from '../book-model.ts';
import { NONE } from '../lists.ts';
import { companyOn } from '../rivals.ts';
import { firstSeatOf } from '../sheet.ts';
import { cardsToDraw } from '../space.ts';
import type { Judge } from './judge.ts';
import { isReady } from './readiness.ts';
import { meetingRival } from './rivals.ts';
import { effectsWorth, meetingWorth } from './worth.ts';

/** Of being one turn nearer the goal. */
const PULL = 0.7;

/** Of the cards on a space, with `printed` to come after them. All but the enemies wait until those are beaten. */
function meetingCards(judge: Judge, cards: readonly Card[], { enemyBonus }: Space, printed: number): number {
  const { hero } = judge;
  let worth = printed;
  let strength = 0;
  let craft = 0;
  for (let at = 0; at < cards.length; at++) {
    const { foe } = cards[at];
    if (foe === undefined) worth += meetingWorth(judge, cards[at]);
    else if (!foe.psychic) strength += foe.value;
    else if ((hero.traits & TRAIT.banish) === 0) craft += foe.value;
  }
  if (strength + craft === 0) return worth;
  const quest = hero.quest?.task === 'enemy' ? 1.5 : 0;
  if (craft > 0) worth = judge.fight(craft + enemyBonus, true, judge.trophy(craft, true) + quest + worth);
  if (strength === 0) return worth;
  return judge.fight(strength + enemyBonus, false, judge.trophy(strength, false) + quest + worth);
}

/** Of encountering the space. */
export function encountering(judge: Judge, space: Space): number {
  const { game } = judge;
  const { cards, gold } = game.places[space.index];
  let worth = space.meet === NONE ? 0 : judge.worth(space.index);
  if (gold > 0) worth += gold * judge.gold;
  if (cards.length > 0) worth = meetingCards(judge, cards, space, worth);
  const draws = cardsToDraw(game, space);
  return draws > 0 ? worth + draws * judge.draw(space.enemyBonus) : worth;
}

/** Of ending a move on the space. `goal` gives the turns from each space to where the character wants to be. */
export function landing(judge: Judge, space: Space, goal: Float64Array | undefined): number {
  if (space.depth > 0) return isReady(judge) ? 10 : -10;
  const { game, hero } = judge;
  const { timers } = game;
  let worth = encountering(judge, space);
  for (let seats = companyOn(game, hero, space); seats !== 0; seats &= seats - 1) {
    worth = Math.max(worth, meetingRival(judge, game.heroes[firstSeatOf(seats)]));
  }
  for (let at = 0; at < timers.length; at++) {
    if (timers[at].space === space && timers[at].kind === 'trap') worth += effectsWorth(judge, timers[at].effect.next);
  }
  if (goal !== undefined) return worth - PULL * (goal[space.index] - goal[hero.space.index]);
  if (space.region === hero.space.region) return worth;
  // The far side of a guard is richer for those who can pass it, and harsher for those who cannot.
  return worth + (space.region.index > hero.space.region.index ? 0.1 : -0.1) * (judge.battle - 7);
}

function crossing(judge: Judge, { crossings }: Route, beyond: number): number {
  let worth = beyond;
  for (let at = 0; at < crossings.length; at++) {
    const { guard, river } = crossings[at];
    if (river && (judge.hero.traits & TRAIT.slow) !== 0) worth += 2;
    if (guard) worth = judge.fight(guard.value, guard.psychic, worth);
  }
  return worth;
}

export function following(judge: Judge, route: Route, goal: Float64Array | undefined): number {
  if (!route.isPlain && route.move.by === 'rest') return judge.extraLife;
  const worth = landing(judge, route.to, goal);
  return route.isPlain ? worth : crossing(judge, route, worth);
}
