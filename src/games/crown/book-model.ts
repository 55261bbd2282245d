import type { CardData, CardType, CharacterData, RegionData, Setup, SpaceData, SpellData } from './content/entries.ts';
import type { Settings } from './content/settings.ts';
import type { AbilityData, Alignment, EffectData, EnemyType, Stat, Task, Verb } from './content/vocabulary.ts';
import type { Cause, Move } from './types.ts';

// The book: a setup compiled once, with its switches settled. All games of that setup share it.

/** A terrain, a card id or another name that abilities give under `at`. */
export interface Site {
  readonly id: string;
  /** All that any ability has here. */
  traits: number;
}

/** What an effect came from. */
export interface Source {
  readonly cause: Cause;
  readonly name: string;
  readonly site: Site;
  readonly card: Card | undefined;
}

export interface Condition {
  /** A bit for each that is allowed. */
  readonly alignments: number;
  readonly strength: number;
  readonly craft: number;
  readonly gold: number;
  readonly lives: number;
}

export interface Foe {
  readonly name: string;
  readonly value: number;
  readonly psychic: boolean;
  readonly type: EnemyType;
  readonly source: Source;
  readonly card: Card | undefined;
}

export interface Option {
  readonly label: string;
  readonly effects: readonly Effect[];
}

export interface Ware {
  readonly card: string;
  readonly price: number;
}

/** What a `steal` may take. */
export interface Loot {
  readonly gold: boolean;
  readonly objects: boolean;
  readonly followers: boolean;
  readonly only: readonly string[] | undefined;
  readonly except: readonly string[] | undefined;
}

/** Every effect has every field, so that the executor sees one shape. */
export interface Effect {
  readonly index: number;
  readonly data: EffectData;
  readonly verb: Verb;
  /** The verb's value, where that is a number or `all`. */
  readonly amount: number;
  /** The verb's value, where that is text. */
  readonly word: string;
  readonly price: number;
  readonly dice: number;
  readonly minus: Stat | undefined;
  /** Whichever of `followersPay`, `ferry`, `prayer` and `optional` the verb takes. */
  readonly flag: boolean;
  readonly next: readonly Effect[];
  readonly otherwise: readonly Effect[];
  /** By the total rolled. */
  readonly rows: readonly (readonly Effect[])[];
  readonly options: readonly Option[];
  readonly condition: Condition | undefined;
  readonly spaces: readonly Space[];
  readonly foe: Foe | undefined;
  readonly wares: readonly Ware[];
  readonly tasks: readonly Task[];
  readonly loot: Loot;
  /** It can do something to anyone at any time. */
  readonly certain: boolean;
}

export interface Ability {
  readonly id: string;
  /** Shared by all copies of a card. */
  readonly index: number;
  readonly data: AbilityData;
  readonly source: Source;
  readonly traits: number;
  readonly timings: number;
  readonly at: readonly string[] | undefined;
  readonly strength: number;
  readonly craft: number;
  readonly weapon: number;
  readonly saveOn: number;
  readonly once: boolean;
  readonly drains: boolean;
  readonly against: AbilityData['against'];
  readonly peace: readonly EnemyType[];
  readonly charm: readonly EnemyType[];
  readonly use: readonly Effect[];
  readonly onRival: readonly Effect[];
  readonly onLanding: readonly Effect[];
  readonly onBanish: readonly Effect[];
}

/** Abilities added up: a card's, a character's, or all that a seat has. */
export interface Powers {
  traits: number;
  timings: number;
  /** Those that are used by choice, at one of the timings. */
  actives: readonly Ability[];
  carry: number;
  addedStrength: number;
  addedCraft: number;
  /** How many weapons may be used at once. */
  hands: number;
  arms: readonly Ability[];
  /** The piece that gives the best saving throw. */
  armour: Ability | undefined;
  battleDice: number;
}

export interface Region {
  readonly index: number;
  readonly id: string;
  readonly name: string;
  readonly pace: RegionData['pace'];
  /** Moved through by the die. The other regions are sheltered from spells and evasion. */
  readonly open: boolean;
  readonly spaces: Space[];
}

export interface Crossing {
  readonly from: Space;
  readonly to: Space;
  readonly guard: Foe | undefined;
  readonly lock: boolean;
  readonly river: boolean;
}

export interface Route {
  readonly to: Space;
  readonly move: Move;
  /** A walk with no crossing, as most are. */
  readonly isPlain: boolean;
  readonly crossings: readonly Crossing[];
}

export interface Routes {
  readonly routes: readonly Route[];
  /** The same, as a question lists them. */
  readonly moves: readonly Move[];
}

export interface Space {
  readonly index: number;
  readonly id: string;
  readonly name: string;
  readonly data: SpaceData;
  readonly site: Site;
  readonly region: Region;
  readonly source: Source;
  readonly draw: number;
  readonly enemyBonus: number;
  readonly deadMagic: boolean;
  readonly needsKey: boolean;
  readonly solitary: boolean;
  /** Steps from the open regions, whose own depth is 0. */
  depth: number;
  meet: readonly Effect[];
  readonly crossings: Crossing[];
  readonly opposite: Space[];
  /** In a sheltered region, the steps onwards and then those back. */
  steps: readonly Route[];
  /** Filled on demand: by the set of distances allowed or, in a sheltered region, by the steps allowed. */
  readonly walks: (Routes | undefined)[];
  jumps: Routes | undefined;
  /** The plain walk to here, which all that reach it share. */
  stroll: Route | undefined;
}

/** One copy. */
export interface Card {
  readonly index: number;
  /** Its entry's place in `setup.cards`. */
  readonly kind: number;
  readonly id: string;
  readonly name: string;
  readonly data: CardData;
  readonly type: CardType;
  readonly priority: number;
  /** Cards of one rank are met together, or in the order that the player picks. */
  readonly rank: number;
  readonly fromStock: boolean;
  readonly isObject: boolean;
  readonly isMagic: boolean;
  readonly isFollower: boolean;
  /** Among followers: one that is neither a follower nor an enemy won over. */
  readonly isCurse: boolean;
  readonly isKey: boolean;
  readonly isRaft: boolean;
  readonly stays: boolean;
  readonly charges: number;
  readonly bribe: number;
  readonly price: number;
  readonly liftedBy: string;
  readonly condition: Condition | undefined;
  readonly drawn: readonly Effect[];
  readonly meet: readonly Effect[];
  source: Source;
  foe: Foe | undefined;
  abilities: readonly Ability[];
  powers: Powers;
  /** What is left of them where magic is dead. */
  dulledPowers: Powers;
}

export interface Spell {
  readonly index: number;
  readonly id: string;
  readonly name: string;
  readonly data: SpellData;
  readonly windows: number;
  readonly target: SpellData['target'];
  readonly atHeroes: boolean;
  /** Of its effect, if it has only one. */
  readonly verb: Verb | undefined;
  readonly effects: readonly Effect[];
  readonly source: Source;
}

export interface Character {
  readonly index: number;
  readonly id: string;
  readonly name: string;
  readonly data: CharacterData;
  readonly start: Space;
  readonly alignment: Alignment;
  readonly lives: number;
  readonly fate: number;
  readonly source: Source;
  readonly abilities: readonly Ability[];
  readonly powers: Powers;
}

/** What compiling one part needs of the rest. */
export interface Draft {
  readonly settings: Settings;
  readonly regions: readonly Region[];
  readonly spaces: readonly Space[];
  readonly spaceById: ReadonlyMap<string, Space>;
  readonly sites: Map<string, Site>;
  readonly effects: Effect[];
  /** One of each. */
  readonly abilities: Ability[];
}

export interface Book extends Draft {
  readonly setup: Setup;
  readonly cards: readonly Card[];
  /** The first copy of each. */
  readonly cardById: ReadonlyMap<string, Card>;
  readonly spells: readonly Spell[];
  /** Each spell's index, once for each copy. */
  readonly spellCopies: readonly number[];
  readonly characters: readonly Character[];
  /** By seat: the index of the character that it has named, or -1. */
  readonly named: readonly number[];
}
