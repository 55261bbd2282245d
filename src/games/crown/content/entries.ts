import * as z from 'zod';
import type { Settings } from './settings.ts';
import {
  ALIGNMENTS,
  abilitySchema,
  conditionSchema,
  count,
  creatureSchema,
  ENEMY_TYPES,
  effects,
  id,
  listOf,
  name,
  prose,
  switched,
} from './vocabulary.ts';

export const CARD_TYPES = [
  'event',
  ...ENEMY_TYPES,
  'stranger',
  'object',
  'magic',
  'follower',
  'treasure',
  'place',
] as const;
export type CardType = (typeof CARD_TYPES)[number];

const WINDOWS = ['start', 'theirs', 'moved', 'fight', 'approached', 'reply', 'loss', 'any'] as const;
const GRID_SIZE = 64;

const stat = z.int().min(1).max(99);
const copies = z.int().min(0).max(1000);
const coordinate = z
  .int()
  .min(0)
  .max(GRID_SIZE - 1);
const named = { id, name };
const shown = {
  icon: z
    .string()
    .regex(/^[a-z0-9-]{1,60}$/, 'An icon is a name from game-icons.net, such as crossed-swords')
    .optional(),
  text: prose.optional().describe('Flavour; the rules text is written from the effects'),
};

const regionSchema = z.strictObject({
  ...named,
  pace: z.enum(['roll', 'step', 'throne']).describe('Move by the die, one space a turn, or not at all'),
});

const crossingSchema = z.strictObject({
  to: id,
  guard: creatureSchema.optional().describe('Must be beaten or evaded'),
  lock: z.boolean().optional().describe('Opens on two dice at or under Strength or Craft'),
  river: z.boolean().optional().describe('Crosses the river'),
});

const spaceSchema = z.strictObject({
  ...named,
  region: id.describe("A region's spaces run clockwise in the order listed"),
  terrain: id,
  draw: z.int().min(0).max(9).default(0).describe('Top the space up to this many cards'),
  ...shown,
  x: coordinate.optional().describe('Column on the grid; give x and y to every space or to none'),
  y: coordinate.optional().describe('Row on the grid'),
  classicDraw: z.int().min(0).max(9).optional().describe('draw, when revisedBoard is off'),
  enemyBonus: count.optional().describe('Added to the roll of creatures fought here'),
  classicEnemyBonus: count.optional().describe('enemyBonus, when revisedBoard is off'),
  deadMagic: z.boolean().optional().describe('No spells, magic objects or bonuses from objects'),
  needsKey: z.boolean().optional(),
  solitary: z.boolean().optional().describe('Characters cannot encounter each other here'),
  opposite: listOf(id).optional().describe('Spaces that a raft joins to this one, both ways'),
  crossings: z.array(crossingSchema).max(3).optional().describe('One-way links to other regions'),
  meet: effects.optional().describe('What the space does to whoever encounters it'),
});

const cardSchema = z.strictObject({
  ...named,
  type: z.enum(CARD_TYPES),
  copies: copies.default(1).describe('Copies in the adventure deck'),
  stock: copies.default(0).describe('Copies in the purchase stock'),
  strength: stat.optional().describe('Of an animal, monster or dragon'),
  craft: stat.optional().describe('Of a spirit'),
  ...shown,
  ...switched,
  classicType: z.enum(['object', 'magic', 'follower']).optional().describe('type, when revisedMule is off'),
  priority: z.int().min(1).max(9).optional().describe('Lower is met first; set by the type unless given'),
  stays: z.boolean().optional().describe('Stays after it is met, as strangers and places do unless told'),
  charges: stat.optional().describe('Discarded after this many visits'),
  bribe: stat.optional().describe('Gold that makes this enemy stand aside'),
  price: stat.optional().describe('Gold that it costs to pick up'),
  liftedBy: id.optional().describe('What ends this curse: river, or the word of a lift effect'),
  for: conditionSchema.optional().describe('Who may meet it; objects and followers go by alignment only'),
  drawn: effects.optional().describe('Applied as it is drawn'),
  meet: effects.optional().describe('Applied when it is met, picked up or, for an enemy, killed'),
  abilities: listOf(abilitySchema).optional().describe('What it does for its holder'),
});

const characterSchema = z.strictObject({
  ...named,
  strength: stat,
  craft: stat,
  alignment: z.enum(ALIGNMENTS),
  start: id.describe('The space where it starts'),
  lives: stat.default(4),
  classicLives: stat.optional().describe('lives, when fate is off'),
  fate: count.default(3),
  gold: count.default(1),
  spells: z.int().min(0).max(3).default(0),
  ...shown,
  abilities: listOf(abilitySchema).optional(),
});

const spellSchema = z.strictObject({
  ...named,
  copies: copies.default(1),
  when: listOf(z.enum(WINDOWS)).describe('The windows in which it may be cast'),
  target: z.enum(['self', 'character', 'rival', 'actor', 'space', 'card']).default('self'),
  ...shown,
  ...switched,
  do: effects,
});

export type RegionData = z.output<typeof regionSchema>;
export type SpaceData = z.output<typeof spaceSchema>;
export type CardData = z.output<typeof cardSchema>;
export type CharacterData = z.output<typeof characterSchema>;
export type SpellData = z.output<typeof spellSchema>;

export const ENTRY_SCHEMAS = {
  regions: regionSchema,
  spaces: spaceSchema,
  characters: characterSchema,
  cards: cardSchema,
  spells: spellSchema,
} as const;
export type Section = keyof typeof ENTRY_SCHEMAS;
export const SECTIONS = Object.keys(ENTRY_SCHEMAS) as readonly Section[];

export interface Content {
  readonly regions: readonly RegionData[];
  readonly spaces: readonly SpaceData[];
  readonly characters: readonly CharacterData[];
  readonly cards: readonly CardData[];
  readonly spells: readonly SpellData[];
}

export interface Setup extends Content {
  readonly players: number;
  readonly settings: Settings;
}
