import { TRAIT } from '../ability.ts';
import type { Card } from '../book-model.ts';
import type { Hero } from '../model.ts';
import { hasRaft } from '../movement.ts';
import { saveOn } from '../powers.ts';
import { mayHold } from '../sheet.ts';
import { KEY } from './formula.ts';
import type { Judge } from './judge.ts';
import type { Rating } from './lore.ts';
import { wantsBoat } from './readiness.ts';

// What cards are worth to hold.

/** Of a way over the river, to a character that is stuck without one. */
export const BOAT = 2;
/** Of a point of a weapon's bonus, and of a saving throw. */
const EDGE = 0.85;
const GUARD = 0.33;

/** All but what it does as a weapon, armour or a Key, of which a second is no use. */
function ownWorth(judge: Judge, rating: Rating): number {
  const worth = rating.plain + rating.strength * judge.strength + rating.craft * judge.craft;
  return rating.sorcery !== 0 && judge.spellLimit > 0 ? worth + rating.sorcery : worth;
}

function carrierWorth({ carried }: Hero): number {
  return Math.max(0.3, 0.4 * carried - 0.6);
}

/** Whether a piece of gear is one too many. Equal cards are named alike, so either of a pair is. */
function isSpare({ objects, weapons, armour }: Hero, { kind, isObject, isKey }: Card): boolean {
  let idle = isObject ? 0 : 1;
  for (let at = 0; at < objects.length; at++) if (objects[at].kind === kind || (isKey && objects[at].isKey)) idle++;
  for (let at = 0; at < weapons.length; at++) if (weapons[at].source.card?.kind === kind) idle--;
  return idle > (isKey || armour?.source.card?.kind === kind ? 1 : 0);
}

/** Of a card that the character holds, leaving aside whether it floats. */
function usualWorth(judge: Judge, card: Card): number {
  const { hero } = judge;
  const rating = judge.atlas.lore.ratings[card.kind];
  let worth = ownWorth(judge, rating);
  if (rating.isGear && !isSpare(hero, card))
    worth += EDGE * rating.weapon + GUARD * (7 - rating.saveOn) + (card.isKey ? KEY : 0);
  return rating.isCarrier ? worth + carrierWorth(hero) : worth;
}

export function heldWorth(judge: Judge, card: Card): number {
  return usualWorth(judge, card) + (judge.atlas.lore.ratings[card.kind].isBoat && wantsBoat(judge) ? BOAT : 0);
}

/** Of the object that it would miss least. */
export function leastObject(judge: Judge): number {
  if (!Number.isNaN(judge.least)) return judge.least;
  const { objects } = judge.hero;
  let least = 9;
  for (let at = 0; at < objects.length; at++)
    if (!objects[at].isRaft) least = Math.min(least, usualWorth(judge, objects[at]));
  judge.least = least;
  return least;
}

/** What it would have to drop to take one more object. */
function roomCost(judge: Judge): number {
  return judge.hero.carried < judge.hero.objectLimit ? 0 : leastObject(judge) + 0.05;
}

/** What taking the card gains, after making room for it. */
export function gainWorth(judge: Judge, card: Card | undefined): number {
  const { hero } = judge;
  if (card === undefined || !mayHold(hero, card)) return 0;
  const rating = judge.atlas.lore.ratings[card.kind];
  let worth = ownWorth(judge, rating);
  let replaces = false;
  if (rating.isGear) {
    const { hands, weapons, armour } = hero;
    const armed = weapons.length >= hands;
    const edge = hands === 0 ? 0 : Math.max(0, rating.weapon - (armed ? weapons[hands - 1].weapon : 0));
    const guard = (hero.traits & TRAIT.noArmour) === 0 ? Math.max(0, saveOn(hero) - rating.saveOn) : 0;
    worth += EDGE * edge + GUARD * guard + (card.isKey && !hero.hasKey ? KEY : 0);
    replaces = (edge > 0 && armed) || (guard > 0 && armour !== undefined);
  }
  if (rating.isBoat && (hero.traits & TRAIT.buildsRaft) === 0 && !hasRaft(hero) && wantsBoat(judge)) worth += BOAT;
  if (rating.isCarrier) return hero.carry > 0 ? worth : worth + carrierWorth(hero);
  return worth > 0.05 && card.isObject && !card.isRaft && !replaces ? worth - roomCost(judge) : worth;
}
