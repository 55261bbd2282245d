import { abilitiesOf, abilityWith, announceAbility, invoke, noteAbility, noteTrait, TRAIT } from './ability.ts';
import type { Crossing, Route, Routes, Site, Space } from './book-model.ts';
import type { Stat } from './content/vocabulary.ts';
import { reroll, roll, sum, tempt } from './dice.ts';
import { prepareForTest } from './executor.ts';
import { fightCreatures } from './fight.ts';
import { changeLives, changeStat, liftCurses, lose, settle, tell } from './holdings.ts';
import type { Hero, State } from './model.ts';
import { initRoute, jumpsFrom, routesOf, walksFrom } from './region.ts';
import { isActive, isInterrupted, occupy, totalOf, vacate, wounds } from './sheet.ts';
import type { Move, Travel, Way } from './types.ts';

const STRENGTH_LOCK: Site = { id: 'strength_lock', traits: -1 };
const CRAFT_LOCK: Site = { id: 'craft_lock', traits: -1 };
const NO_DICE: readonly number[] = [];
const ONE_STEP: readonly number[] = [1];
/** The usual answer at the start of a turn. */
export const GO = { do: 'go' } as const;
export const TRAVELS: readonly Travel[] = ['raft', 'offer', 'path'];

/** Puts the character on the space, and no more: the caller says whether it has landed there. */
export function moveTo(game: State, hero: Hero, to: Space, by: Way): void {
  const from = hero.space;
  vacate(game, hero);
  occupy(game, hero, to);
  hero.ordeal = 0;
  hero.captive = 0;
  hero.retreating = to.depth > 1 && by === 'back';
  game.table.log.moved?.({ seat: hero.seat, from: from.id, to: to.id, by });
  if (to.depth > 0) enterShelter(game, hero, to);
  if (from.deadMagic !== to.deadMagic) settle(game, hero);
}

function enterShelter(game: State, hero: Hero, to: Space): void {
  if (hero.quest) tell(game, hero, 'questDropped');
  hero.quest = undefined;
  if (to.needsKey && game.table.log.acted)
    noteAbility(
      game,
      hero,
      abilitiesOf(hero).find(({ data }) => data.key),
    );
  if (to.region.pace !== 'throne') return;
  if (game.crowned < 0) game.crowned = hero.seat;
  if (game.book.settings.throneWins) game.over = true;
}

function land(game: State, hero: Hero, to: Space, by: Way): void {
  moveTo(game, hero, to, by);
  if (isActive(game, hero)) game.landed = true;
}

function mayEnter(hero: Hero, space: Space): boolean {
  return !space.needsKey || hero.hasKey;
}

export function send(game: State, hero: Hero, to: Space): void {
  if (mayEnter(hero, to)) land(game, hero, to, 'sent');
}

function routeLike(routes: readonly Route[], { to, by }: Move): Route {
  return routes.find(({ move }) => move.to === to && move.by === by) as Route;
}

/** A bot answers with the very move that it was offered, and a person with a copy. */
function routeFor({ routes }: Routes, move: Move): Route {
  let at = 0;
  while (at < routes.length && routes[at].move !== move) at++;
  return at < routes.length ? routes[at] : routeLike(routes, move);
}

function pickRoute(game: State, hero: Hero, routes: Routes): Route {
  if (routes.routes.length === 1) return routes.routes[0];
  game.routes = routes.routes;
  return routeFor(
    routes,
    game.table.ask.move(hero.seat, { dice: NO_DICE, moves: routes.moves, reroll: false }) as Move,
  );
}

export function jump(game: State, hero: Hero): void {
  if (hero.space.region.open) land(game, hero, pickRoute(game, hero, jumpsFrom(hero.space)).to, 'jump');
}

function lockFor(stat: Stat): Site {
  return stat === 'craft' ? CRAFT_LOCK : STRENGTH_LOCK;
}

export function lockDice(hero: Hero, stat: Stat): number {
  return abilityWith(hero, TRAIT.dice, lockFor(stat))?.data.dice ?? 2;
}

function tryLock(game: State, hero: Hero, { from }: Crossing): boolean {
  const stat = game.table.ask.stat(hero.seat, { purpose: 'lock' });
  if (stat === 'strength') prepareForTest(game, hero);
  invoke(game, hero, TRAIT.dice, lockFor(stat));
  const target = totalOf(hero, stat);
  const dice = roll(game, hero, lockDice(hero, stat), from.name);
  const opened = sum(dice) <= target || sum(tempt(game, hero, dice, 'lock', from.name, target)) <= target;
  tell(game, hero, opened ? 'opened' : 'barred');
  if (!opened) changeStat(game, hero, stat, -1, from.name);
  return opened;
}

/** A crossing that is not won, and a lock whether it opens or not, end the turn with no encounter. */
function cross(game: State, hero: Hero, crossing: Crossing): boolean {
  const { from, guard, lock, river } = crossing;
  if ((guard || lock) && hero.space !== from) moveTo(game, hero, from, 'walk');
  if (guard) fightCreatures(game, hero, [guard]);
  if (isInterrupted(game)) return false;
  if (lock) game.over = true;
  if (lock && !tryLock(game, hero, crossing)) return false;
  if (river) liftCurses(game, hero, 'river');
  return true;
}

function follow(game: State, hero: Hero, { to, move, isPlain, crossings }: Route): void {
  if (!isPlain && move.by === 'rest') {
    if (invoke(game, hero, TRAIT.restOn)) changeLives(game, hero, 1, hero.character.name);
    return;
  }
  for (let at = 0; !isPlain && at < crossings.length; at++) if (!cross(game, hero, crossings[at])) return;
  if (mayEnter(hero, to)) land(game, hero, to, move.by);
}

export function isSlow(game: State, hero: Hero): boolean {
  return game.slowed || hero.toad > 0 || (hero.traits & TRAIT.slow) !== 0;
}

function withRest(hero: Hero, dice: readonly number[], walks: Routes): Routes {
  const restOn = abilityWith(hero, TRAIT.restOn)?.data.restOn ?? 0;
  return dice.includes(restOn) ? routesOf([...walks.routes, initRoute(hero.space, 'rest')]) : walks;
}

function walksFor(game: State, hero: Hero, dice: readonly number[], mayRest: boolean): Routes {
  let distances = 0;
  for (let at = 0; at < dice.length; at++)
    distances |= game.book.settings.moveUpTo ? (2 << dice[at]) - 2 : 1 << dice[at];
  const walks = walksFrom(hero.space, distances, hero.quest !== undefined);
  return (hero.traits & TRAIT.restOn) !== 0 && mayRest && wounds(hero) > 0 ? withRest(hero, dice, walks) : walks;
}

function walk(game: State, hero: Hero, dice: readonly number[], rolled: boolean, mayReroll: boolean): void {
  const routes = walksFor(game, hero, dice, rolled);
  game.routes = routes.routes;
  const question = { dice: rolled ? dice : NO_DICE, moves: routes.moves, reroll: mayReroll };
  const answer = game.table.ask.move(hero.seat, question);
  if ('reroll' in answer) walk(game, hero, reroll(game, hero, dice, answer.reroll, 'the move'), true, false);
  else follow(game, hero, routeFor(routes, answer));
}

function rollForFreedom(game: State, hero: Hero): void {
  const dice = roll(game, hero, 1, 'freedom');
  const [die] = dice[0] >= hero.captive ? dice : tempt(game, hero, dice, 'high', 'freedom', hero.captive);
  tell(game, hero, die >= hero.captive ? 'freed' : 'held');
  if (die < hero.captive) return;
  hero.captive = 0;
  walk(game, hero, [isSlow(game, hero) ? 1 : die], false, false);
}

function rollAndWalk(game: State, hero: Hero): void {
  const rolled = !isSlow(game, hero);
  if (!rolled) noteTrait(game, hero, TRAIT.slow);
  const dice = rolled ? roll(game, hero, game.book.settings.twoDice ? 2 : 1, 'the move') : ONE_STEP;
  walk(game, hero, dice, rolled, rolled && hero.fate > 0);
}

/** Onwards once the space is dealt with, or back; a retreat goes all the way. */
function findSteps(hero: Hero): Routes {
  const { space, ordeal, retreating } = hero;
  const held = retreating || ordeal > 0;
  const steps = space.steps.filter(({ to, move }) => mayEnter(hero, to) && (!held || move.by === 'back'));
  return routesOf(ordeal > 0 || steps.length === 0 ? [initRoute(space, 'stay'), ...steps] : steps);
}

function stepsFor(hero: Hero): Routes {
  const key = (hero.hasKey ? 1 : 0) | (hero.retreating ? 2 : 0) | (hero.ordeal > 0 ? 4 : 0);
  hero.space.walks[key] ??= findSteps(hero);
  return hero.space.walks[key];
}

/** The ordinary move: by the die, or one step in a sheltered region. */
export function go(game: State, hero: Hero): void {
  if (hero.space.depth === 0) {
    if (hero.captive > 0) rollForFreedom(game, hero);
    else rollAndWalk(game, hero);
    return;
  }
  const route = pickRoute(game, hero, stepsFor(hero));
  if (route.move.by === 'stay') game.landed = true;
  else follow(game, hero, route);
}

export function hasRaft(hero: Hero): boolean {
  return hero.builtRaft || hero.carried < hero.objects.length;
}

export function hasOffers(hero: Hero): boolean {
  return hero.offer !== undefined || hasRaft(hero);
}

/** Where the character may go instead of rolling. */
export function destinations(game: State, hero: Hero, by: Travel): readonly Space[] {
  const { space } = hero;
  if (hero.captive > 0 || !space.region.open) return [];
  if (by === 'raft') return hasRaft(hero) ? space.opposite : [];
  if (by === 'offer') return hero.offer?.spaces.filter((to) => to !== space && mayEnter(hero, to)) ?? [];
  if (isSlow(game, hero) || !abilityWith(hero, TRAIT.travel, space.site)) return [];
  return space.region.spaces.filter((to) => to !== space && to.site === space.site);
}

export function travels(game: State, hero: Hero): Travel[] {
  return TRAVELS.filter((by) => destinations(game, hero, by).length > 0);
}

export function travel(game: State, hero: Hero, by: Travel): void {
  const { to } = pickRoute(game, hero, routesOf(destinations(game, hero, by).map((space) => initRoute(space, by))));
  if (by === 'path') invoke(game, hero, TRAIT.travel, hero.space.site);
  if (by === 'raft' && game.table.log.acted)
    noteAbility(
      game,
      hero,
      abilitiesOf(hero).find(({ data }) => data.raft),
    );
  if (by === 'raft' || (by === 'offer' && hero.offer?.flag)) liftCurses(game, hero, 'river');
  land(game, hero, to, by);
}

export function canBuildRaft(hero: Hero): boolean {
  const { site, opposite } = hero.space;
  return (
    abilityWith(hero, TRAIT.buildsRaft, site) !== undefined &&
    opposite.length > 0 &&
    hero.captive === 0 &&
    !hasRaft(hero)
  );
}

export function buildRaft(game: State, hero: Hero): void {
  const tool = abilityWith(hero, TRAIT.buildsRaft, hero.space.site);
  if (tool) announceAbility(game, hero, tool);
  hero.builtRaft = true;
  tell(game, hero, 'raft');
}

/** Rafts and offers are good for one move, used or not. */
export function lapseOffers(game: State, hero: Hero): void {
  hero.offer = undefined;
  hero.builtRaft = false;
  if (hasRaft(hero))
    lose(
      game,
      hero,
      hero.objects.filter((card) => card.isRaft),
    );
}
