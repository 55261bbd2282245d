import type { Answer, Question } from '../../../engine/types.ts';
import { TRAIT } from '../ability.ts';
import type { Route } from '../book-model.ts';
import type { Hero } from '../model.ts';
import { canBuildRaft, destinations, GO, hasOffers, TRAVELS } from '../movement.ts';
import type { Crown, Travel, TurnAction } from '../types.ts';
import { goalOf } from './goal.ts';
import type { Judge } from './judge.ts';
import { following, landing } from './places.ts';
import { isEquipped, readiness, wantsBoat } from './readiness.ts';
import { throneChance, tollOf } from './trials.ts';

/** Of an ordinary roll and move. */
const ORDINARY_MOVE = 0.55;

function isWorthTaking(judge: Judge, by: Travel): boolean {
  const { game, hero } = judge;
  const spaces = destinations(game, hero, by);
  if (spaces.length === 0) return false;
  const goal = goalOf(judge);
  const stuck = wantsBoat(judge) || (hero.traits & TRAIT.slow) !== 0;
  for (let at = 0; at < spaces.length; at++) {
    if ((stuck && spaces[at].region !== hero.space.region) || landing(judge, spaces[at], goal) > ORDINARY_MOVE)
      return true;
  }
  return false;
}

export function mayTravel(hero: Hero): boolean {
  const ways = hero.traits & hero.space.site.traits & (TRAIT.travel | TRAIT.buildsRaft);
  return ways !== 0 || hasOffers(hero);
}

export function wayToMove(judge: Judge): TurnAction {
  const { hero } = judge;
  if (canBuildRaft(hero) && (wantsBoat(judge) || (hero.traits & TRAIT.slow) !== 0)) return { do: 'build' };
  for (const by of TRAVELS) if (isWorthTaking(judge, by)) return { do: 'travel', by };
  return GO;
}

function stepping(judge: Judge, { to, move }: Route): number {
  const { hero } = judge;
  const keen = isEquipped(judge) || hero.space.needsKey;
  if (move.by === 'back') return keen ? (hero.space.depth === 1 && readiness(judge) < 0.3 ? 2 : 0) : 2;
  if (move.by === 'stay')
    return to.meet.some(({ verb }) => verb === 'beast') && tollOf(judge, hero.ordeal) > 2 * hero.lives ? -1 : 1;
  return hero.space.depth === 1 ? 0.5 + throneChance(judge, to) : 1;
}

export function pickMove(judge: Judge, { dice, reroll }: Question<Crown, 'move'>): Answer<Crown, 'move'> {
  const { routes } = judge.game;
  const open = judge.hero.space.depth === 0;
  const goal = open ? goalOf(judge) : undefined;
  let chosen = routes[0];
  let most = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < routes.length; at++) {
    const worth = open ? following(judge, routes[at], goal) : stepping(judge, routes[at]);
    if (worth <= most) continue;
    most = worth;
    chosen = routes[at];
  }
  return reroll && most < (goal ? -2.5 : -0.6) ? { reroll: dice[0] } : chosen.move;
}
