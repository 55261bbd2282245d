import type { Seat } from '../../engine/types.ts';
import type { Hero, State } from './model.ts';
import { NO_FOES, scoreOfHero } from './modifiers.ts';
import { scoreOf, trophyPoints } from './sheet.ts';

/** Roughly in points of Strength. */
function powerOf(game: State, hero: Hero): number {
  const toad = hero.toad > 0;
  const strength = toad ? hero.keptStrength - 1 : (hero.totalStrength + scoreOfHero(hero, false, NO_FOES)) / 2;
  const craft = toad ? hero.keptCraft - 1 : hero.totalCraft;
  const trophies = (trophyPoints(hero, 'strength') + trophyPoints(hero, 'craft')) / game.book.settings.trophyPoints;
  const kit = 0.2 * (hero.objects.length + hero.followers.length + hero.spells.length) + 0.1 * Math.min(hero.gold, 8);
  // The inner ring tests one stat, so the better one counts for more.
  const stats = Math.max(strength, craft) + 0.35 * Math.min(strength, craft);
  return stats + 0.7 * trophies + kit + 1.3 * Math.sqrt(hero.lives) + 0.15 * hero.fate - 0.2 * hero.missedTurns;
}

function progressOf({ space, hasKey, retreating }: Hero): number {
  if (space.region.pace === 'throne') return 12;
  if (!hasKey) return 0.3 * Math.min(1, space.region.index);
  return 1.5 + 0.8 * Math.min(1, space.region.index) + (retreating ? 0 : 1.3 * space.depth);
}

/** Meant to be in proportion to the seat's chance of winning, which grows by about a third with each point. */
export function standing(game: State, seat: Seat): number {
  const hero = game.heroes[seat];
  if (hero.status === 'out') return 0;
  const { rounds } = game.book.settings;
  const race = hero.status === 'waiting' ? 7 : powerOf(game, hero) + progressOf(hero);
  const lateness = rounds === 0 ? 0 : Math.min(1, game.round / rounds);
  return 1.3 ** Math.min(60, (1 - lateness) * race + lateness * 2 * scoreOf(hero));
}
