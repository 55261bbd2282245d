import { TRAIT } from '../ability.ts';
import type { Condition, Effect } from '../book-model.ts';
import type { AbilityData, Verb } from '../content/vocabulary.ts';
import { amountOf } from '../effect.ts';
import { NONE } from '../lists.ts';
import type { Lore } from './lore.ts';
import { LOT } from './lot.ts';
import { rowsOf } from './rows.ts';

// Effects are boiled down once, to the mean change in each thing that has a price. All worth is in points of Strength.

export const TURN = 0.3;
export const FATE = 0.3;
export const KEY = 3.5;
/** Of an object or a follower that is not looked at. */
export const BELONGING = 0.6;

/** Amounts are whole numbers of these, which an object holds without boxing. */
export const GRAIN = 1 / 4096;

/** An effect that must be weighed as it comes, with what is read of it most, and the formulas of those within it. */
export interface Part {
  readonly verb: Verb;
  chance: number;
  readonly next: Part | undefined;
  /** Of a fight, the foe's Strength or Craft. */
  readonly amount: number;
  readonly price: number;
  /** Of a fight, whether it is psychic, and of a choice, whether doing nothing is open. */
  readonly flag: boolean;
  /** Lives healed, or wares taken, without paying. */
  readonly free: number;
  readonly inner: readonly Formula[];
  readonly effect: Effect;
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
  /** The first of a chain. */
  parts: Part | undefined;
}

type Amount = Exclude<keyof Formula, 'optional' | 'parts'>;

/** What is known of a visitor before it comes. `perks` are those of its own that apply. */
export interface Visitor {
  readonly lore: Lore;
  readonly lot: number;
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
  'roll', 'if', 'choose', 'may', 'heal', 'fight', 'restoreFate', 'shop', 'sell', 'pay',
  'riskFollowers', 'lift', 'quest', 'goTo', 'nextMove', 'freeze',
];

function emptyFormula(): Formula {
  // biome-ignore format: a list of names needs no line for each.
  return {
    worth: 0, livesLost: 0, pairsOfLivesLost: 0, livesGained: 0, strengthLost: 0, strengthGained: 0, craftLost: 0,
    craftGained: 0, goldLost: 0, goldGained: 0, spells: 0, ruin: 0, optional: false, parts: undefined,
  };
}

function perkOf({ lore, perks }: Visitor, trait: number): AbilityData | undefined {
  return lore.perks.find(perks, trait);
}

function freeTo(visitor: Visitor, { verb }: Effect): number {
  return verb === 'shop'
    ? Number(perkOf(visitor, TRAIT.shoplift) !== undefined)
    : amountOf(perkOf(visitor, TRAIT.freeHealing)?.freeHealing);
}

/** Whether the visitor's lot is such that the effect does nothing. */
function isIdle(visitor: Visitor, effect: Effect): boolean {
  const { verb, word, price, wares } = effect;
  const lacks = (bit: number): boolean => (visitor.lot & bit) === 0;
  const unaffordable = (cost: number): boolean => cost > 0 && lacks(LOT.moneyed);
  if (verb === 'heal') return lacks(LOT.wounded) || (unaffordable(price) && freeTo(visitor, effect) === 0);
  if (verb === 'restoreFate') return lacks(LOT.fateSpent) || unaffordable(price);
  if (verb === 'shop') return wares.every((ware) => unaffordable(ware.price)) && freeTo(visitor, effect) === 0;
  if (verb === 'lift') return lacks(LOT.cursed);
  return (verb === 'riskFollowers' || (verb === 'lose' && word.startsWith('follower'))) && lacks(LOT.followed);
}

/** The amounts that an effect comes to, if it is plain. */
function amountsOf(visitor: Visitor, effect: Effect): Partial<Record<Amount, number>> | undefined {
  const { verb, amount, flag, word, index } = effect;
  if (isIdle(visitor, effect)) return {};
  switch (verb) {
    case 'lose':
      return word === 'follower' ? { worth: -BELONGING } : undefined;
    case 'take':
      return visitor.lore.goods[index][0]?.isKey ? { worth: visitor.lot & LOT.keyed ? 0 : KEY } : undefined;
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
function settled({ lot }: Visitor, condition: Condition | undefined): boolean | undefined {
  if (condition === undefined) return true;
  const { alignments, strength, craft, gold, lives } = condition;
  if ((alignments & (1 << (lot & LOT.alignment))) === 0) return false;
  return strength + craft + gold + lives === 0 ? true : undefined;
}

function isChoice({ options }: Effect): boolean {
  return options.length > 0;
}

function hasAmounts(formula: Formula): boolean {
  return Object.values(formula).some((value) => typeof value === 'number' && value !== 0);
}

function isBlank(formula: Formula): boolean {
  return formula.parts === undefined && !hasAmounts(formula);
}

/** The options worth weighing, and whether doing nothing is one. */
function choiceOf(visitor: Visitor, { options, flag }: Effect): Pick<Part, 'inner' | 'flag'> {
  // An option that could do nothing is not offered, so an empty purse is no way out of a toll.
  const open = options
    .map(({ effects }) => formulaOf(visitor, effects))
    .filter(({ goldLost }) => goldLost * GRAIN < 1 || (visitor.lot & LOT.moneyed) !== 0);
  return { inner: open.filter((each) => !isBlank(each)), flag: flag || open.some(isBlank) };
}

function branchesOf(visitor: Visitor, { verb, next, otherwise, foe, flag }: Effect): Pick<Part, 'inner' | 'flag'> {
  const inner = verb === 'fight' && next.length === 0 ? NONE : [next, otherwise].map((all) => formulaOf(visitor, all));
  return { inner, flag: foe?.psychic ?? flag };
}

function addPart(into: Formula, visitor: Visitor, effect: Effect, share: number): void {
  const chance = Math.round(share / GRAIN) | 0;
  let before = into.parts;
  while (before && before.effect !== effect) before = before.next;
  if (before) {
    before.chance += chance;
    return;
  }
  const { verb, price, foe } = effect;
  const { inner, flag } = (isChoice(effect) ? choiceOf : branchesOf)(visitor, effect);
  if (isChoice(effect) && inner.length === 0) return;
  const [amount, free] = [foe?.value ?? effect.amount, freeTo(visitor, effect)];
  into.parts = { verb, chance, next: into.parts, amount, price, flag, free, inner, effect };
}

function add(into: Formula, visitor: Visitor, effects: readonly Effect[], chance: number): void {
  for (const effect of effects) {
    const { verb, next } = effect;
    const holds = verb === 'if' ? settled(visitor, effect.condition) : undefined;
    if (holds !== undefined) add(into, visitor, holds ? next : effect.otherwise, chance);
    else if (verb === 'everyone') add(into, visitor, next, (effect.word === 'others' ? -0.4 : 0.4) * chance);
    else if (verb === 'roll' && !effect.minus) {
      const dice = perkOf(visitor, TRAIT.dice)?.dice ?? effect.dice;
      for (const row of rowsOf(effect, dice, 0)) add(into, visitor, row.effects, chance * row.chance);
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
  const part = formula.parts;
  if (!part || part.next || !isChoice(part.effect) || part.inner.length > 1 || part.chance * GRAIN !== 1)
    return formula;
  if (hasAmounts(formula)) return formula;
  // A lone choice of one thing is that thing.
  part.inner[0].optional ||= part.flag;
  return part.inner[0];
}

/** Of what a space or card does to a visitor, who may have a way out. */
export function visitFormula(visitor: Visitor, effects: readonly Effect[]): Formula {
  const formula = formulaOf(visitor, perkOf(visitor, TRAIT.ignore) ? NONE : effects);
  formula.optional ||= perkOf(visitor, TRAIT.optional) !== undefined;
  return formula;
}
