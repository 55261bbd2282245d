import type { Effect } from '../book-model.ts';
import type { Verb } from '../content/vocabulary.ts';
import { alignmentBit } from '../effect.ts';
import type { Hero } from '../model.ts';

/** A character's lot in a few bits, which settle what many effects would do to it. The lowest two are its alignment. */
export const LOT = { alignment: 3, wounded: 4, moneyed: 8, fateSpent: 16, followed: 32, cursed: 64, keyed: 128 };

const BEARING: Partial<Record<Verb, number>> = {
  if: LOT.alignment,
  heal: LOT.wounded | LOT.moneyed,
  restoreFate: LOT.fateSpent | LOT.moneyed,
  shop: LOT.moneyed,
  choose: LOT.moneyed,
  may: LOT.moneyed,
  lose: LOT.followed,
  riskFollowers: LOT.followed,
  lift: LOT.cursed,
  take: LOT.keyed,
};

/** The bits that bear on these effects. */
export function bearingOn(effects: readonly Effect[]): number {
  return effects.reduce((bits, { verb }) => bits | (BEARING[verb] ?? 0), 0);
}

export function lotOfAlignment({ alignment }: Hero): number {
  return alignmentBit(alignment) >> 1;
}

export function lotOfCards({ followers, hasKey }: Hero): number {
  let lot = hasKey ? LOT.keyed : 0;
  for (let at = 0; at < followers.length; at++) lot |= followers[at].isCurse ? LOT.cursed : LOT.followed;
  return lot;
}

/** By sign bits, since a branch on these would be guessed wrong half the time. */
export function lotOfCounters({ lives, gold, fate, character }: Hero): number {
  const wounded = (lives - character.lives) >> 31;
  const fateSpent = (fate - character.fate) >> 31;
  return (wounded & LOT.wounded) | (((0 - gold) >> 31) & LOT.moneyed) | (fateSpent & LOT.fateSpent);
}
