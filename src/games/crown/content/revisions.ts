import type { CardData, CardType, SpaceData } from './entries.ts';
import type { Settings } from './settings.ts';

// Some entries have a second value, for when a revised rule is off.

export function typeInPlay({ type, classicType }: CardData, { revisedMule }: Settings): CardType {
  return revisedMule ? type : (classicType ?? type);
}

export function spaceInPlay(space: SpaceData, { revisedBoard }: Settings): { draw: number; enemyBonus: number } {
  const { draw, enemyBonus = 0, classicDraw = draw, classicEnemyBonus = enemyBonus } = space;
  return revisedBoard ? { draw, enemyBonus } : { draw: classicDraw, enemyBonus: classicEnemyBonus };
}
