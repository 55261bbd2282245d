import * as z from 'zod';

export const PLAYERS = { min: 2, max: 6 } as const;

const on = (description: string): z.ZodBoolean => z.boolean().describe(description);

export const settingsSchema = z.strictObject({
  deal: z.enum(['random', 'three', 'any']).describe('Characters are dealt at random, picked from three, or from all'),
  heroes: z.string().max(400).describe('The first character of each seat, such as troll,,wizard; a gap is dealt'),
  fate: on('Fate tokens re-roll dice, and each character has its own life value'),
  craftTrophies: on('Spirits killed in psychic combat are trophies for Craft'),
  commandHitsAll: on('The Command costs every rival a life'),
  revisedMule: on('The mule is a follower that carries 4 objects'),
  revisedBoard: on('The revised mystic, deserts, runes, temple and castle'),
  revisedDeck: on('More spirits and less gold in the deck, and a fair that sells'),
  revisedCharacters: on('The revised abilities of seven characters'),
  trophyPoints: z.int().min(1).max(50).describe('Trophy points that buy 1 Strength or Craft'),
  startingPoints: z.int().min(0).max(10).describe('Points that a new character adds to Strength or Craft'),
  fasterCommand: on('The Command succeeds on 3+ with five players, and 2+ with six'),
  throneWins: on('The first to reach the Throne wins'),
  rounds: z.int().min(0).max(10_000).describe('Stop after this many rounds and score; 0 for no limit'),
  inheritance: on("A new character inherits the dead one's objects, gold and followers"),
  merciless: on('There is only one spare Key, and every death is final'),
  twoDice: on('Roll two dice and move by either'),
  moveUpTo: on('Move any distance up to the roll'),
  objectLimit: z.int().min(1).max(50).describe('Objects that a character can carry'),
});

export type Settings = z.output<typeof settingsSchema>;

/** The settings that content may depend on. */
export const SWITCHES = [
  'fate',
  'craftTrophies',
  'revisedMule',
  'revisedBoard',
  'revisedDeck',
  'revisedCharacters',
] as const;

export interface Switched {
  readonly with?: (typeof SWITCHES)[number];
  readonly without?: (typeof SWITCHES)[number];
}

export function isInPlay(part: Switched, settings: Settings): boolean {
  return (part.with === undefined || settings[part.with]) && (part.without === undefined || !settings[part.without]);
}

const classic: Settings = {
  deal: 'random',
  heroes: '',
  fate: false,
  craftTrophies: false,
  commandHitsAll: false,
  revisedMule: false,
  revisedBoard: false,
  revisedDeck: false,
  revisedCharacters: false,
  trophyPoints: 7,
  startingPoints: 0,
  fasterCommand: false,
  throneWins: false,
  rounds: 0,
  inheritance: false,
  merciless: false,
  twoDice: false,
  moveUpTo: false,
  objectLimit: 4,
};

const standard: Settings = {
  ...classic,
  fate: true,
  craftTrophies: true,
  commandHitsAll: true,
  revisedMule: true,
  revisedBoard: true,
  revisedDeck: true,
  revisedCharacters: true,
};

const quick: Settings = { ...standard, trophyPoints: 5, startingPoints: 1, inheritance: true, throneWins: true };

export const PRESET_SETTINGS = { classic, standard, quick } as const;
