import type { Effect, Source } from './book-model.ts';
import { settle } from './holdings.ts';
import { remove } from './lists.ts';
import type { Hero, State, Timer } from './model.ts';
import { discard, timerOn } from './piles.ts';

export function noteTimers(game: State): void {
  game.slowed = game.timers.some(({ kind }) => kind === 'slow');
  game.noMagic = game.timers.some(({ kind }) => kind === 'noMagic');
}

function takeEffect(game: State, { kind, name }: Timer, started: boolean): void {
  game.table.log.timer?.({ kind, name, started });
  noteTimers(game);
  if (kind === 'noMagic') for (const hero of game.heroes) settle(game, hero);
}

/** Slowness lasts to the end of its owner's last turn, and the others to that turn's start. */
export function startTimer(game: State, kind: Timer['kind'], effect: Effect, owner: Hero, source: Source): void {
  const { card, name, cause } = source;
  const space = (cause === 'spell' ? game.resolving?.space : undefined) ?? owner.space;
  const lying = card && !card.stays && !timerOn(game, card) && game.places[space.index].cards.includes(card);
  const ticks = 2 * effect.amount + (kind === 'slow' ? 1 : 0);
  const timer = {
    kind,
    owner: owner.seat,
    ticks,
    space,
    effect,
    name,
    card: lying ? card : undefined,
    spell: undefined,
  };
  game.timers.push(timer);
  takeEffect(game, timer, true);
}

export function endTimer(game: State, timer: Timer): void {
  remove(game.timers, timer);
  if (timer.card && remove(game.places[timer.space.index].cards, timer.card)) discard(game, timer.card);
  if (timer.spell) game.spellDiscards.push(timer.spell.index);
  takeEffect(game, timer, false);
}

/** Called as the active seat comes up, and as it passes. */
export function tickTimers(game: State): void {
  const { timers } = game;
  for (let at = 0; at < timers.length; at++) {
    if (timers[at].owner === game.active && --timers[at].ticks === 0) endTimer(game, timers[at--]);
  }
}
