import { abilitiesOf, TRAIT } from '../ability.ts';
import type { Ability, Space } from '../book-model.ts';
import type { Hero, State } from '../model.ts';
import { spaceOf } from '../piles.ts';
import { FAR } from './atlas.ts';
import type { Judge } from './judge.ts';
import { isEquipped, isStranded, KEY_TIME, readiness } from './readiness.ts';

function turnsFor(judge: Judge, space: Space): number {
  const from = judge.hero.space;
  if (!space.region.open) return 2 * FAR;
  const barred = space.region !== from.region && isStranded(judge);
  return judge.atlas.turnsToSpace(space)[from.index] + (barred ? 8 : 0);
}

function hasSpareKey({ stock }: State): boolean {
  // Keys come late in the book, and what is handed back goes last.
  for (let at = stock.length - 1; at >= 0; at--) if (stock[at].isKey) return true;
  return false;
}

const flauntsKey = ({ hasKey, status, space }: Hero): boolean => hasKey && status === 'playing' && space.region.open;

function keyHolder({ heroes }: State): Space | undefined {
  return heroes.find(flauntsKey)?.space;
}

function nearestKey(judge: Judge): Space | undefined {
  const { game } = judge;
  const { keysmiths, keyCards } = judge.atlas;
  const spare = hasSpareKey(game);
  let nearest = spare && keysmiths.length > 0 ? keysmiths[0] : undefined;
  let least = nearest ? turnsFor(judge, nearest) + 2 : 2 * FAR;
  for (let at = 0; at < keyCards.length; at++) {
    const space = spare || keyCards[at].isKey ? spaceOf(game, keyCards[at]) : undefined;
    const turns = space ? turnsFor(judge, space) : least;
    if (turns < least) nearest = space;
    least = Math.min(least, turns);
  }
  return nearest ?? keyHolder(game);
}

const buildsRaft = ({ traits }: Ability): boolean => (traits & TRAIT.buildsRaft) !== 0;

function pursuit(judge: Judge): Float64Array | undefined {
  const { hero } = judge;
  const { atlas } = judge;
  const equipped = isEquipped(judge);
  const target = hero.quest?.home ?? (equipped ? atlas.locks.spaces[0] : nearestKey(judge));
  if (target === undefined) return undefined;
  if (target.region === hero.space.region || !isStranded(judge)) {
    return equipped && hero.quest === undefined ? atlas.turnsTo(atlas.locks) : atlas.turnsToSpace(target);
  }
  const axe = (hero.traits & TRAIT.buildsRaft) !== 0 && abilitiesOf(hero).find(buildsRaft);
  if (axe) return atlas.turnsTo(atlas.banks[axe.index]);
  return hero.gold >= atlas.boatPrice ? atlas.turnsTo(atlas.boatyards) : undefined;
}

/** Turns from each space to where the character wants to be, or undefined while it is content to roam. */
export function goalOf(judge: Judge): Float64Array | undefined {
  const { game, hero } = judge;
  const { atlas } = judge;
  if (hero.toad > 0) return undefined;
  if (hero.lives === 1 && hero.character.lives > 1 && hero.gold > 0 && game.crowned < 0)
    return atlas.turnsTo(atlas.healers);
  const roams = readiness(judge) < (isEquipped(judge) ? 1 : KEY_TIME) || hero.quest?.task === 'enemy';
  return roams ? undefined : pursuit(judge);
}
