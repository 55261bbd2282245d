import type { Card, Condition, Draft, Effect, Foe, Option, Site, Source, Space } from './book-model.ts';
import { isInPlay } from './content/settings.ts';
import type { Alignment } from './content/vocabulary.ts';
import {
  ALIGNMENTS,
  type ConditionData,
  type CreatureData,
  type EffectData,
  rowRange,
  type Verb,
  verbsOf,
} from './content/vocabulary.ts';
import { interned, NONE } from './lists.ts';
import type { Hero } from './model.ts';
import type { Cause } from './types.ts';

/** Stands for `all`, and keeps amounts small integers. */
export const ALL = 9999;
/** For an effect that comes from no space or card. */
export const NOWHERE: Site = { id: '', traits: -1 };
/** The one option of a `may`. */
const YES = 'Yes';

const CERTAIN: readonly Verb[] = ['life', 'strength', 'craft', 'missTurns', 'toad', 'goTo', 'fight'];

export function amountOf(value: unknown): number {
  if (value === 'all') return ALL;
  return typeof value === 'number' ? value : 0;
}

export function siteOf({ sites }: Pick<Draft, 'sites'>, id: string): Site {
  const site = sites.get(id) ?? { id: interned(id), traits: 0 };
  sites.set(id, site);
  return site;
}

export function initSource(cause: Cause, name: string, site = NOWHERE, card?: Card): Source {
  return { cause, name, site, card };
}

export function initFoe({ name, strength, craft, type }: CreatureData, card?: Card): Foe {
  const psychic = strength === undefined;
  const source = initSource('creature', name);
  return {
    name,
    value: strength ?? craft ?? 0,
    psychic,
    type: type ? interned(type) : psychic ? 'spirit' : 'monster',
    source,
    card,
  };
}

export const ANY_ALIGNMENT = 7;

export function alignmentBit(alignment: Alignment): number {
  return alignment === 'good' ? 1 : alignment === 'neutral' ? 2 : 4;
}

export function initCondition(data: ConditionData | undefined): Condition | undefined {
  if (data === undefined) return undefined;
  const { alignment = ALIGNMENTS, strength = 0, craft = 0, gold = 0, lives = 0 } = data;
  const allowed = ALIGNMENTS.filter((each) => alignment.includes(each));
  return { alignments: allowed.reduce((bits, each) => bits | alignmentBit(each), 0), strength, craft, gold, lives };
}

export function holds(condition: Condition | undefined, hero: Hero): boolean {
  return (
    condition === undefined ||
    (hero.totalStrength >= condition.strength &&
      hero.totalCraft >= condition.craft &&
      hero.gold >= condition.gold &&
      hero.lives >= condition.lives &&
      (condition.alignments & alignmentBit(hero.alignment)) !== 0)
  );
}

function rowsOf({ roll, dice = 1 }: EffectData, draft: Draft): (readonly Effect[])[] {
  if (roll === undefined) return [];
  const rows = Array.from({ length: 6 * dice + 1 }, (): readonly Effect[] => NONE);
  // Sorted, because a database may reorder keys and effects are saved by their number.
  for (const key of Object.keys(roll).sort()) {
    const [from, to] = rowRange(key, 6 * dice) ?? [0, -1];
    rows.fill(initEffects(roll[key], draft), from, to + 1);
  }
  return rows;
}

function optionsOf({ choose, may }: EffectData, draft: Draft): Option[] {
  const options = choose ?? (may ? [{ label: YES, do: may }] : []);
  return options.map((option) => ({ label: interned(option.label), effects: initEffects(option.do, draft) }));
}

function spacesOf({ goTo, placeAt, to, nextMove }: EffectData, { spaces }: Draft): Space[] {
  const named = nextMove ?? [goTo ?? placeAt ?? to];
  return spaces.filter((space) => named.includes(space.id) || nextMove?.includes(space.region.id));
}

function initEffect(data: EffectData, draft: Draft): Effect {
  const [verb] = verbsOf(data);
  const value = data[verb];
  const { steal = [], only, except } = data;
  const creature = data.fight ?? data.horde;
  const [next, otherwise] = [initEffects(data.do, draft), initEffects(data.else, draft)];
  const [rows, options] = [rowsOf(data, draft), optionsOf(data, draft)];
  const wares = Object.entries(data.shop ?? {}).map(([card, price]) => ({ card, price }));
  const effect: Effect = {
    index: draft.effects.length,
    data,
    verb,
    amount: amountOf(value),
    word: typeof value === 'string' ? interned(value) : '',
    price: data.price ?? 0,
    dice: data.dice ?? 1,
    minus: data.minus && interned(data.minus),
    flag: data.followersPay ?? data.ferry ?? data.prayer ?? data.optional ?? verb === 'may',
    next,
    otherwise,
    rows,
    options,
    condition: initCondition(data.if),
    spaces: spacesOf(data, draft),
    foe: creature && initFoe(creature),
    wares: wares.sort((a, b) => a.price - b.price || (a.card < b.card ? -1 : 1)),
    tasks: data.quest?.map((task) => (typeof task === 'string' ? interned(task) : task)) ?? NONE,
    loot: {
      gold: steal.includes('gold'),
      objects: steal.includes('object'),
      followers: steal.includes('follower'),
      only,
      except,
    },
    certain: CERTAIN.includes(verb) || rows.some((row) => row.some(({ certain }) => certain)),
  };
  draft.effects.push(effect);
  return effect;
}

export function initEffects(list: readonly EffectData[] | undefined, draft: Draft): readonly Effect[] {
  const inPlay = list?.filter((data) => isInPlay(data, draft.settings)) ?? [];
  return inPlay.length === 0 ? NONE : inPlay.map((data) => initEffect(data, draft));
}
