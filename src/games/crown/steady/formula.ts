import { TRAIT } from '../ability.ts';
import type { AbilityData, Verb } from '../content/vocabulary.ts';
import { amountOf } from '../effect.ts';
import { rowFor } from '../executor.ts';
import { NONE } from '../lists.ts';
import type { Condition, Effect } from '../model.ts';
import { chanceOf } from '../odds.ts';
import type { Lore } from './lore.ts';
// Effects are boiled down once, to the mean change in each thing that has a price. All worth is in points of Strength.

export const TURN = 0.3;
export const FATE = 0.3;

/** Amounts are whole numbers of these, which an object holds without boxing. */
export const GRAIN = 1 / 4096;

/** An effect that must be weighed as it comes, and the formulas of the effects within it. */
export interface Part {
  readonly effect: Effect;
  readonly chance: number;
  readonly inner: readonly Formula[];
  /** Lives healed, or wares taken, without paying. */
  readonly free: number;
}

export interface Formula {
  worth: number;
  livesLost: number;
  pairsOfLivesLost: number;
  livesGained: number;
  strengthLost: number;
  strengthGained: number;
  craftLost: number;
  craftGained: number;
  goldLost: number;
  goldGained: number;
  spells: number;
  /** The chance of leaving all its cards behind. */
  ruin: number;
  /** The visitor may decline the lot. */
  optional: boolean;
  parts: readonly Part[];
}

type Amount = Exclude<keyof Formula, 'optional' | 'parts'>;

/** What is known of a visitor before it comes. `perks` are those of its own that apply. */
export interface Visitor {
  readonly lore: Lore;
  readonly alignment: number;
  readonly perks: number;
}

const FLAT_WORTH: Partial<Record<Verb, number>> = {
  captive: -TURN,
  jump: 0.5,
  keep: -1.5,
  trap: 0.2,
  peek: 0.1,
  noMagic: 0.1,
};

// biome-ignore format: a list of names needs no line for each.
const WEIGHED: readonly Verb[] = [
  'roll', 'if', 'choose', 'may', 'heal', 'fight', 'restoreFate', 'shop', 'sell', 'pay', 'lose',
  'riskFollowers', 'lift', 'take', 'quest', 'goTo', 'nextMove', 'freeze',
];

function emptyFormula(): Formula {
  // biome-ignore format: a list of names needs no line for each.
  return {
    worth: 0, livesLost: 0, pairsOfLivesLost: 0, livesGained: 0, strengthLost: 0, strengthGained: 0, craftLost: 0,
    craftGained: 0, goldLost: 0, goldGained: 0, spells: 0, ruin: 0, optional: false, parts: NONE,
  };
}

function perkOf({ lore, perks }: Visitor, trait: number): AbilityData | undefined {
  return lore.perks.find(perks, trait);
}

/** The amounts that an effect comes to, if it is plain. */
function amountsOf(visitor: Visitor, { verb, amount, flag }: Effect): Partial<Record<Amount, number>> | undefined {
  switch (verb) {
    case 'life':
      if (amount >= 0) return { livesGained: amount };
      if (perkOf(visitor, TRAIT.safe)) return {};
      return flag ? undefined : amount === -1 ? { livesLost: 1 } : { pairsOfLivesLost: -amount / 2 };
    case 'strength':
    case 'craft':
    case 'gold':
      return { [`${verb}${amount < 0 ? 'Lost' : 'Gained'}`]: Math.abs(amount) };
    case 'spells':
      return { spells: Math.min(amount, 1.5) };
    case 'missTurns':
      return { worth: -amount * TURN };
    case 'extraTurns':
      return { worth: amount * TURN };
    case 'fate':
      return { worth: visitor.lore.book.settings.fate ? amount * FATE : 0 };
    case 'toad':
      return { worth: -amount * TURN - 0.7, ruin: 1 };
    case 'horde':
    case 'beast':
    case 'duel':
      return { livesLost: 1 };
    default:
      return WEIGHED.includes(verb) ? undefined : { worth: FLAT_WORTH[verb] ?? 0 };
  }
}

/** Whether the condition holds, where the alignment settles that. */
function settled({ alignment }: Visitor, condition: Condition | undefined): boolean | undefined {
  if (condition === undefined) return true;
  const { alignments, strength, craft, gold, lives } = condition;
  if ((alignments & alignment) === 0) return false;
  return strength + craft + gold + lives === 0 ? true : undefined;
}

function addPart(into: Formula, visitor: Visitor, effect: Effect, chance: number): void {
  const { verb, options, next, otherwise } = effect;
  const lists = options.length > 0 ? options.map(({ effects }) => effects) : [next, otherwise];
  const free =
    verb === 'shop'
      ? Number(perkOf(visitor, TRAIT.shoplift) !== undefined)
      : amountOf(perkOf(visitor, TRAIT.freeHealing)?.freeHealing);
  const before = into.parts.find((part) => part.effect === effect);
  const inner = before?.inner ?? lists.map((effects) => formulaOf(visitor, effects));
  const part = { effect, chance: Math.round(chance / GRAIN) + (before?.chance ?? 0), inner, free };
  into.parts = [...into.parts.filter((other) => other !== before), part];
}

function add(into: Formula, visitor: Visitor, effects: readonly Effect[], chance: number): void {
  for (const effect of effects) {
    const { verb, next } = effect;
    const holds = verb === 'if' ? settled(visitor, effect.condition) : undefined;
    if (holds !== undefined) add(into, visitor, holds ? next : effect.otherwise, chance);
    else if (verb === 'everyone') add(into, visitor, next, (effect.word === 'others' ? -0.4 : 0.4) * chance);
    else if (verb === 'roll' && !effect.minus) {
      const dice = perkOf(visitor, TRAIT.dice)?.dice ?? effect.dice;
      for (let total = dice; total <= 6 * dice; total++)
        add(into, visitor, rowFor(effect, total, 0), chance * chanceOf(dice, total));
    } else {
      const amounts = amountsOf(visitor, effect);
      if (amounts === undefined) addPart(into, visitor, effect, chance);
      for (const [name, amount] of Object.entries(amounts ?? {}))
        into[name as Amount] += Math.round((chance * amount) / GRAIN) | 0;
    }
  }
}

export function formulaOf(visitor: Visitor, effects: readonly Effect[]): Formula {
  const formula = emptyFormula();
  add(formula, visitor, effects, 1);
  return formula;
}

/** Of what a space or card does to a visitor, who may have a way out. */
export function visitFormula(visitor: Visitor, effects: readonly Effect[]): Formula {
  const formula = formulaOf(visitor, perkOf(visitor, TRAIT.ignore) ? NONE : effects);
  formula.optional = perkOf(visitor, TRAIT.optional) !== undefined;
  return formula;
}
