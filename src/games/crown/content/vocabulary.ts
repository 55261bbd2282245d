import * as z from 'zod';
import { quote } from '../../../engine/problems.ts';
import { SWITCHES } from './settings.ts';

export const ALIGNMENTS = ['good', 'neutral', 'evil'] as const;
export const ENEMY_TYPES = ['animal', 'monster', 'dragon', 'spirit'] as const;
export const STATS = ['strength', 'craft'] as const;
export type Alignment = (typeof ALIGNMENTS)[number];
export type EnemyType = (typeof ENEMY_TYPES)[number];
export type Stat = (typeof STATS)[number];

export const LONGEST_LIST = 40;
const MOST_DICE = 4;

export const id = z.string().regex(/^[A-Za-z][\w-]{0,39}$/, 'An id is up to 40 letters, digits, _ or -, from a letter');
export const name = z.string().trim().min(1).max(60);
export const prose = z.string().max(600);
export const count = z.int().min(0).max(99);
const positive = z.int().min(1).max(99);
const change = z.int().min(-99).max(99);
const face = z.int().min(1).max(6);
const dice = z.int().min(1).max(MOST_DICE);
const amount = z.union([positive, z.literal('all')], 'Expected a number from 1 to 99, or all');
const yes = z.literal(true);

/** A list, where one item may be written without brackets. */
export function listOf<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.preprocess((given) => (Array.isArray(given) ? given : [given]), z.array(item).max(LONGEST_LIST));
}

export function complain(context: z.RefinementCtx, path: PropertyKey[], message: string, mend: string): void {
  context.addIssue({ code: 'custom', path, message, params: { mend } });
}

export const switched = {
  with: z.enum(SWITCHES).optional().describe('In play only when this setting is on'),
  without: z.enum(SWITCHES).optional().describe('In play only when this setting is off'),
};

export const conditionSchema = z
  .strictObject({
    alignment: listOf(z.enum(ALIGNMENTS)).describe('Has one of these alignments'),
    strength: positive.describe('Total Strength is at least this'),
    craft: positive.describe('Total Craft is at least this'),
    gold: positive.describe('Has at least this much gold'),
    lives: positive.describe('Has at least this many lives'),
  })
  .partial();
export type ConditionData = z.output<typeof conditionSchema>;

export const creatureSchema = z
  .strictObject({
    name,
    strength: positive.optional(),
    craft: positive.optional(),
    type: z.enum(ENEMY_TYPES).optional(),
  })
  .superRefine(({ strength, craft }, context) => {
    if ((strength === undefined) === (craft === undefined)) {
      complain(context, [], 'A creature fights with Strength or with Craft', 'Give one of strength and craft.');
    }
  });
export type CreatureData = z.output<typeof creatureSchema>;

const task = z.union([z.enum(['life', 'enemy', 'follower', 'magic']), positive]);
export type Task = z.output<typeof task>;

const plainVerbs = {
  life: change.describe('Gain or lose lives'),
  heal: amount.describe('Heal lives, up to the life value'),
  strength: change.describe('Gain or lose Strength'),
  craft: change.describe('Gain or lose Craft'),
  gold: change.describe('Gain or lose gold'),
  fate: change.describe('Gain or lose fate'),
  restoreFate: amount.describe('Restore fate, up to the printed value'),
  spells: amount.describe('Draw spells, up to the limit'),
  missTurns: positive.describe('Miss turns'),
  become: z.enum(ALIGNMENTS).describe('Change alignment'),
  toad: positive.describe('Become a toad for this many turns'),
  captive: face.describe('Be held until this or more is rolled'),
  lose: z
    .enum(['follower', 'followers', 'objects', 'gold', 'spells', ...STATS])
    .describe('Lose one follower, or all of something'),
  riskFollowers: face.describe('Roll for each follower, who is lost on this or less'),
  lift: id.describe('Discard the curses whose liftedBy is this word'),
  take: id.describe('Take this card from the stock'),
  shop: z.record(id, count).describe('Buy from the stock, at these prices'),
  sell: positive.describe('Discard any objects for this much gold each'),
  pay: positive.describe('Pay this much gold for the effects under do'),
  trade: yes.describe('Offer one trade to another player'),
  steal: listOf(z.enum(['object', 'gold', 'follower'])).describe(
    'The caster or user takes one of these from the target',
  ),
  goTo: id.describe('Go to this space and encounter it'),
  jump: yes.describe('Go to any other space in this region'),
  nextMove: listOf(id).describe('The next move may be to one of these spaces or regions'),
  placeAt: id.describe('Put this card on that space'),
  fight: creatureSchema.describe('Fight a creature that is not a card'),
  horde: creatureSchema.describe('Fight one die of these, one after another, before moving on'),
  beast: name.describe('Beat a creature whose Strength is rolled, before moving on'),
  duel: name.describe('Out-roll this opponent before moving on; a lower roll costs a life'),
  quest: z.array(task).length(6).describe('Offer a quest: a task for each face of the die, and the reward under do'),
  everyone: z.enum(['all', 'others', 'region']).describe('Apply the effects under do to each of these characters'),
  if: conditionSchema.describe('Apply do when this holds, and else when it does not'),
  keep: yes.describe('This card joins the character as a curse'),
  discard: yes.describe('Discard this card'),
  slow: positive.describe('Everyone moves one space a turn for this many rounds'),
  noMagic: positive.describe('Nobody casts or uses magic objects for this many rounds'),
  trap: positive.describe('For this many rounds, whoever lands on the space suffers do'),
  peek: positive.describe('Look at this many cards on top of the adventure deck'),
  destroy: yes.describe('Discard the targeted card'),
  counter: yes.describe('Cancel the spell just cast'),
  freeze: yes.describe('The target does nothing this turn'),
  vanish: yes.describe('May evade anything evadable this turn'),
  save: yes.describe('Stop the loss that is about to happen'),
  surge: positive.describe('Extra Strength, for tests too, until the turn ends'),
  fury: positive.describe('Extra Strength in battle until the turn ends'),
  focus: yes.describe('Add total Craft to Strength for this battle'),
  extraTurns: z.int().min(1).max(9).describe('Take this many more turns in a row'),
};

const plainDetails = {
  price: count.describe('Gold for each life or fate'),
  followersPay: yes.describe('A follower may be discarded in place of each life'),
  to: id.describe('The space where what is lost is put'),
  only: listOf(id).describe('Only cards with these ids or types'),
  except: listOf(id).describe('No cards with these ids or types'),
  ferry: yes.describe('The move crosses the river'),
  dice: dice.describe('How many dice are rolled'),
  minus: z.enum(STATS).describe('Take this total from the roll; 0 stands for 0 or less'),
  prayer: yes.describe('The roll is a prayer'),
  optional: yes.describe('The player may choose none'),
  ...switched,
};

interface OptionData {
  label: string;
  do: EffectData[];
}

export interface EffectData extends Partial<z.output<z.ZodObject<typeof plainVerbs & typeof plainDetails>>> {
  roll?: Record<string, EffectData[]>;
  choose?: OptionData[];
  may?: EffectData[];
  do?: EffectData[];
  else?: EffectData[];
}

export type Verb = keyof typeof plainVerbs | 'roll' | 'choose' | 'may';
const VERBS = [...Object.keys(plainVerbs), 'roll', 'choose', 'may'] as readonly Verb[];
const IS_VERB: ReadonlySet<string> = new Set(VERBS);

export function verbsOf(effect: EffectData): Verb[] {
  return Object.keys(effect).filter((key): key is Verb => IS_VERB.has(key));
}

const DETAILS: Partial<Record<Verb, readonly string[]>> = {
  life: ['followersPay'],
  heal: ['price'],
  restoreFate: ['price'],
  lose: ['to'],
  steal: ['only', 'except'],
  nextMove: ['ferry'],
  fight: ['do', 'else'],
  beast: ['dice'],
  duel: ['dice'],
  roll: ['dice', 'minus', 'prayer'],
  choose: ['optional'],
  if: ['do', 'else'],
  pay: ['do'],
  quest: ['do'],
  everyone: ['do'],
  trap: ['do'],
};
const NEEDS_DO: readonly Verb[] = ['pay', 'quest', 'everyone', 'trap'];

/** The totals that a row such as `4`, `2-3` or `6+` covers. */
export function rowRange(key: string, highest: number): [from: number, to: number] | undefined {
  const [, from, to, more] = /^(\d+)(?:\s*-\s*(\d+)|(\+))?$/.exec(key) ?? [];
  return from === undefined ? undefined : [Number(from), more ? highest : Number(to ?? from)];
}

function checkRows({ roll = {}, dice = 1, minus }: EffectData, context: z.RefinementCtx): void {
  const [lowest, highest] = [minus ? 0 : dice, 6 * dice];
  const taken = new Set<number>();
  for (const key of Object.keys(roll)) {
    const [from, to] = rowRange(key, highest) ?? [-1, -1];
    if (from < lowest || to > highest || from > to) {
      const mend = `Write a total from ${lowest} to ${highest}, or a range such as 2-3 or 5+.`;
      complain(context, ['roll', key], `The dice cannot give ${quote(key)}`, mend);
      continue;
    }
    const totals = Array.from({ length: to - from + 1 }, (_, step) => from + step);
    if (totals.some((total) => taken.has(total))) {
      complain(context, ['roll', key], `The row ${key} overlaps another`, 'Give each total one row.');
    }
    for (const total of totals) taken.add(total);
  }
}

function checkEffect(effect: EffectData, context: z.RefinementCtx): void {
  const [verb, second] = verbsOf(effect);
  if (verb === undefined) {
    complain(context, [], 'This effect does nothing', 'Give it a verb, such as gold: 1.');
    return;
  }
  if (second !== undefined) {
    const mend = `Make a list of them, such as [{ ${verb}: … }, { ${second}: … }].`;
    complain(context, [second], `One effect cannot have both ${verb} and ${second}`, mend);
    return;
  }
  const allowed = [verb, 'with', 'without', ...(DETAILS[verb] ?? [])];
  for (const key of Object.keys(effect)) {
    if (key in effectFields && !allowed.includes(key)) {
      complain(context, [key], `${key} means nothing beside ${verb}`, 'Leave it out.');
    }
  }
  if (!effect.do && (NEEDS_DO.includes(verb) || (verb === 'if' && !effect.else))) {
    complain(context, [verb], `${verb} needs effects to apply`, 'List them under do.');
  }
  if (effect.to && !['gold', 'objects', 'followers'].includes(effect.lose ?? 'gold')) {
    complain(context, ['to'], 'Only gold, objects and followers can be put on a space', 'Leave it out.');
  }
  const labels = effect.choose?.map(({ label }) => label) ?? [];
  if (new Set(labels).size < labels.length) complain(context, [verb], 'Two options share a label', 'Rename one.');
  checkRows(effect, context);
}

export const effects: z.ZodType<EffectData[]> = listOf(z.lazy(() => effectSchema));

const effectFields = {
  ...plainVerbs,
  roll: z.record(z.string().max(10), effects).describe('Roll on a table, with rows such as 1, 2-3 and 5+'),
  choose: z
    .array(z.strictObject({ label: name, do: effects }))
    .min(1)
    .max(LONGEST_LIST)
    .describe('The player picks one option'),
  may: effects.describe('The player may apply these effects'),
  ...plainDetails,
  do: effects.describe('The effects that follow'),
  else: effects.describe('The effects when the condition fails, or the fight is not won'),
};

const effectSchema: z.ZodType<EffectData> = z.strictObject(effectFields).partial().superRefine(checkEffect);

/** These hold wherever the character is. */
const standingTraits = {
  strength: change.describe('Added to total Strength'),
  craft: change.describe('Added to total Craft'),
  weapon: count.describe('A weapon that adds this in battle'),
  against: z.partialRecord(z.enum(ENEMY_TYPES), count).describe("The weapon's bonus against these types instead"),
  drains: yes.describe('Gain a life when a battle won with this weapon kills or wounds'),
  saveOn: face.describe('Saves the life lost in a battle on this or more'),
  weapons: z.int().min(0).max(4).describe('How many weapons may be used at once'),
  noArmour: yes.describe('Makes no saving throw'),
  battleDice: z.int().min(2).max(3).describe('Roll this many dice in battle and keep the highest'),
  craftInBattle: z.enum(['total', 'start']).describe('Add this Craft to Strength in battle'),
  carry: amount.describe('Carry this many more objects'),
  key: yes.describe('Opens spaces that need a Key'),
  raft: yes.describe('Crosses the river on the next turn, and takes no slot'),
  slow: yes.describe('Move one space a turn'),
  noFollowers: yes.describe('Can take no followers'),
  noCasting: yes.describe('Cannot cast spells'),
  spellProof: yes.describe('No spell but the Command affects the character'),
  refill: yes.describe('Draw a spell whenever none is held'),
  seeSpells: yes.describe("See everyone's spells"),
  extraDraw: yes.describe('Draw one more adventure card, and discard one'),
  redraw: yes.describe('May discard one drawn adventure card and draw another'),
  psychicAttack: yes.describe('May attack characters with Craft'),
  lifeSteal: yes.describe('Gain the life taken in a psychic attack'),
  ambush: z.enum(['faceUp', 'any']).describe('Attacked characters, and these enemy cards, roll no die in battle'),
  raise: yes.describe('May keep an enemy killed in battle, to add its Strength once'),
  peace: listOf(z.enum(ENEMY_TYPES)).describe('Enemy cards of these types need not be fought'),
  charm: listOf(z.enum(ENEMY_TYPES)).describe('May win over enemy cards of these types by rolling above them'),
  banish: effects.describe('May destroy spirits without a fight, with these effects for each'),
  restOn: face.describe('On this movement roll, may heal 1 instead'),
};

/** `at` limits these to some terrains or cards. */
const localTraits = {
  optional: yes.describe('May skip what the space or card does'),
  ignore: yes.describe('The space or card does nothing'),
  safe: yes.describe('Loses no life to the space or card'),
  evade: yes.describe('May evade'),
  rollBonus: z.int().min(1).max(5).describe('May add this to a roll on a table'),
  dice: dice.describe('Roll this many dice on a table or at a lock'),
  freeHealing: amount.describe('Lives healed without paying'),
  shoplift: yes.describe('One card from a shop is free on each visit'),
  travel: yes.describe('May move to the same terrain in this region instead of rolling'),
  buildsRaft: yes.describe('May spend a turn building a raft'),
  onLanding: effects.describe('Applied on landing'),
  use: effects.describe('Applied when the player chooses'),
  onRival: effects.describe('Applied to a character on the same space, as the encounter'),
};

const TIMINGS = ['turn', 'arrival', 'fight', 'test'] as const;
export type Timing = (typeof TIMINGS)[number];

export const abilitySchema = z
  .strictObject({
    name,
    at: listOf(id).describe('Terrains, card ids, prayer, strength_lock or craft_lock'),
    ...standingTraits,
    ...localTraits,
    when: listOf(z.enum(TIMINGS)).describe('When use is offered; at the start of the turn unless given'),
    once: yes.describe('use is offered once a turn'),
    free: yes.describe('onRival leaves the character free to attack or use another ability'),
    ...switched,
  })
  .partial()
  .superRefine((ability, context) => {
    const standing = Object.keys(ability).find((key) => key in standingTraits);
    if (ability.at && standing) {
      complain(context, ['at'], `${standing} holds everywhere`, 'Give it an ability of its own, without at.');
    }
    const needs = { when: 'use', once: 'use', free: 'onRival', against: 'weapon', drains: 'weapon' } as const;
    for (const [key, needed] of Object.entries(needs)) {
      if (key in ability && !(needed in ability)) complain(context, [key], `${key} needs ${needed}`, `Add ${needed}.`);
    }
  });
export type AbilityData = z.output<typeof abilitySchema>;
