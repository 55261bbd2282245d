import { deathsAreFinal, firstSeatOf } from '../sheet.ts';
import { isThroneHeld, type Judge } from './judge.ts';
import { throneChance } from './trials.ts';

/** The readiness at which it starts to look for a Key. */
export const KEY_TIME = 0.45;

/** 1 or more when it is time to go for the Throne. The bar drops as rivals get close, and as the game drags on. */
export function readiness(judge: Judge): number {
  const { game, hero } = judge;
  const { heroes, crowned, round } = game;
  if (crowned >= 0 && isThroneHeld(game)) return 1;
  let bar = judge.panel.nerve * Math.max(0.05, 1 - 0.0025 * round);
  for (let seats = game.sheltered & ~(1 << hero.seat); seats !== 0; seats &= seats - 1) {
    if (heroes[firstSeatOf(seats)].hasKey) bar *= deathsAreFinal(game) || game.book.settings.throneWins ? 0.2 : 0.6;
  }
  const stamp = (hero.lives << 3) | Math.min(hero.fate, 7);
  if (stamp !== judge.chanceStamp) judge.chance = throneChance(judge);
  judge.chanceStamp = stamp;
  return (judge.chance + 0.00005 * round) / bar;
}

export function isEquipped({ hero, atlas }: Judge): boolean {
  return hero.hasKey || !atlas.needsKey;
}

export function isReady(judge: Judge): boolean {
  return isEquipped(judge) && readiness(judge) >= 1;
}

/** Whether it is on the wrong side of a guard that it can hardly beat. */
export function isStranded(judge: Judge): boolean {
  const guard = judge.atlas.guards[judge.hero.space.region.index];
  if (guard === undefined) return false;
  const { win, outOf } = judge.odds(guard.value, guard.psychic);
  return win < 0.27 * outOf;
}

/** Whether the character would pay to be across the river. */
export function wantsBoat(judge: Judge): boolean {
  return readiness(judge) >= (isEquipped(judge) ? 0.8 : KEY_TIME) && isStranded(judge);
}
