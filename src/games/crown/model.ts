import type { Table } from '../../engine/table.ts';
import type { Seat } from '../../engine/types.ts';
import type { CardData, CardType, CharacterData, RegionData, Setup, SpaceData, SpellData } from './content/entries.ts';
import type { Settings } from './content/settings.ts';
import type { AbilityData, Alignment, EffectData, EnemyType, Stat, Task, Verb } from './content/vocabulary.ts';
import type { Cause, Crown, Move, Sheet, TimerView } from './types.ts';

// The first half is the book: a setup compiled once, with its switches settled. The second half is one game's state.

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
  readonly labels: readonly string[];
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

export interface Quest {
  readonly effect: Effect;
  readonly task: Task;
  readonly home: Space;
  done: boolean;
}

/** A seat, and the character that it plays. */
export interface Hero extends Powers {
  readonly seat: Seat;
  status: Sheet['status'];
  /** This and `space` mean nothing unless playing. */
  character: Character;
  space: Space;
  alignment: Alignment;
  startStrength: number;
  startCraft: number;
  strength: number;
  craft: number;
  lives: number;
  fate: number;
  gold: number;
  objects: Card[];
  /** Curses and won-over enemies too. */
  followers: Card[];
  trophies: Card[];
  spells: Spell[];
  missedTurns: number;
  /** How many more of its turns must end before it changes back. */
  toad: number;
  /** The current values that a toad has set aside. */
  keptStrength: number;
  keptCraft: number;
  /** The roll that frees it, or 0. */
  captive: number;
  quest: Quest | undefined;
  offer: Effect | undefined;
  builtRaft: boolean;
  /** Until this is 0 it cannot go on: the foes left, a beast's Strength, or 1 for a duel. */
  ordeal: number;
  retreating: boolean;
  /** How many cards on top of the adventure deck it has seen. */
  foreseen: number;

  // Worked out from the above by `refresh`, as its powers are.
  /** Rises with each change to its cards or totals, so that what was worked out from them can be kept until then. */
  version: number;
  /** Whether its magic objects work. */
  hasMagic: boolean;
  /** Listed on demand, by `abilitiesOf`. */
  abilities: readonly Ability[] | undefined;
  /** Those of its arms that it uses against an ordinary foe. */
  weapons: readonly Ability[];
  strengthTrophies: number;
  craftTrophies: number;
  totalStrength: number;
  totalCraft: number;
  carried: number;
  objectLimit: number;
  hasKey: boolean;
  /** A bit for each alignment that may hold all of its cards. */
  alignments: number;
  /** The windows of the spells that it can cast. A secret. */
  windows: number;

  // For the present turn only.
  casts: number;
  attention: 'all' | 'passed' | 'watch' | 'quiet';
  frozen: boolean;
  vanished: boolean;
  surge: number;
  fury: number;
}

/** What lies on a space. */
export interface Place {
  readonly cards: Card[];
  gold: number;
  /** A bit for each seat whose character is here. */
  seats: number;
}

export interface Timer {
  readonly kind: TimerView['kind'];
  readonly owner: Seat;
  /** Counted down as the owner's seat comes up, and again as it passes. */
  ticks: number;
  readonly space: Space;
  readonly effect: Effect;
  readonly name: string;
  /** The card or spell that stays out meanwhile. */
  readonly card: Card | undefined;
  spell: Spell | undefined;
}

export interface Fighter {
  readonly hero: Hero;
  ally: Card | undefined;
  focused: boolean;
}

export interface Fight {
  readonly psychic: boolean;
  readonly attacker: Fighter;
  readonly defender: Fighter | undefined;
  foes: readonly Foe[];
  ambush: boolean;
}

export interface Casting {
  readonly caster: Hero;
  /** Undefined for the Command. */
  readonly spell: Spell | undefined;
  readonly hero: Hero | undefined;
  readonly space: Space | undefined;
  readonly card: Card | undefined;
  readonly foe: Foe | undefined;
  cancelled: boolean;
}

export interface Loss {
  /** Undefined when creatures are about to die. */
  readonly hero: Hero | undefined;
  readonly follower: Card | undefined;
  saved: boolean;
}

export interface State {
  readonly book: Book;
  readonly heroes: readonly Hero[];
  /** By the space's index. */
  readonly places: readonly Place[];
  /** Indices into the book. The top of a deck is its end. */
  deck: number[];
  discards: number[];
  spellDeck: number[];
  spellDiscards: number[];
  unusedCharacters: number[];
  deadCharacters: number[];
  stock: Card[];
  /** A card is here once for each charge taken from it. */
  spentCharges: Card[];
  timers: Timer[];
  firstSeat: Seat;
  active: Seat;
  /** 0 until characters are dealt. */
  round: number;
  extraTurns: number;
  /** The first seat to reach the Throne, or -1. */
  crowned: Seat;

  // Worked out from the above.
  seatsLeft: number;
  slowed: boolean;
  noMagic: boolean;
  /** False only if nobody has a quest. */
  questing: boolean;
  /** A bit for each seat in a sheltered region. */
  sheltered: number;
  /** By moment: a bit for each seat that holds a spell for it. A secret. */
  readonly holders: number[];
  /** By card: the space on which it was last laid, and may still lie. */
  readonly lastLaid: number[];

  // For the present turn only.
  table: Table<Crown>;
  /** Someone's own fields for this turn may have changed. */
  stirred: boolean;
  moved: boolean;
  /** The active character has been put on a space that it has yet to encounter. */
  landed: boolean;
  over: boolean;
  readonly met: Card[];
  readonly dropped: Card[];
  /** Drawn this turn. */
  readonly fresh: Card[];
  /** Drawn, and not yet laid on the space. */
  readonly drawn: Card[];
  readonly usedAbilities: Ability[];
  routes: readonly Route[];
  fight: Fight | undefined;
  readonly casting: Casting[];
  resolving: Casting | undefined;
  loss: Loss | undefined;
}
