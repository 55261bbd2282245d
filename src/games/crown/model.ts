import type { Table } from '../../engine/table.ts';
import type { Seat } from '../../engine/types.ts';
import type { Ability, Book, Card, Character, Effect, Foe, Powers, Route, Space, Spell } from './book-model.ts';
import type { Alignment, Task } from './content/vocabulary.ts';
import type { Crown, Sheet, TimerView } from './types.ts';

// One game's state.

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
  /** Its powers, before any rule out others. */
  sum: Powers;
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
