import type { Seat } from '../../engine/types.ts';
import type { Setup } from './content/entries.ts';
import type { Alignment, Stat, Task } from './content/vocabulary.ts';
import type { State } from './model.ts';
import type { Snapshot } from './snapshot.ts';

// Spaces, cards, spells and characters go by their ids in the setup. `gridOf` in content/grid.ts says where each
// space is drawn, and content/describe.ts writes the rules text of any entry.

/** Exact chances, from the attacker's side and before any fate is spent. */
export interface Odds {
  readonly win: number;
  readonly tie: number;
  readonly lose: number;
  readonly outOf: number;
}

export interface Term {
  readonly label: string;
  readonly value: number;
}

export interface FightSide {
  /** Left out for creatures. */
  readonly seat?: Seat;
  /** The character's name, or the creatures'. */
  readonly name: string;
  /** The enemy cards that fight as one. */
  readonly cards: readonly string[];
  /** What is added to the die, term by term. */
  readonly terms: readonly Term[];
  readonly sum: number;
  /** How many dice it rolls, keeping the highest: 0 when ambushed. */
  readonly dice: number;
}

export interface FightView {
  readonly psychic: boolean;
  readonly attacker: FightSide;
  readonly defender: FightSide;
  readonly odds: Odds;
}

export interface StatView {
  readonly start: number;
  readonly current: number;
  /** With followers and objects. */
  readonly total: number;
}

export interface Sheet {
  readonly seat: Seat;
  /** `waiting`: a new character enters on this seat's next turn. */
  readonly status: 'waiting' | 'playing' | 'out';
  /** Both are left out unless playing. */
  readonly character?: string;
  readonly space?: string;
  readonly alignment: Alignment;
  readonly strength: StatView;
  readonly craft: StatView;
  /** Against an ordinary foe, before the die. */
  readonly battleStrength: number;
  /** The least roll that saves a life lost in battle. */
  readonly saveOn?: number;
  readonly lives: number;
  readonly lifeValue: number;
  readonly fate: number;
  readonly fateValue: number;
  readonly gold: number;
  readonly objects: readonly string[];
  /** The objects that take a slot. */
  readonly carried: number;
  /** Null for no limit. */
  readonly objectLimit: number | null;
  readonly followers: readonly string[];
  readonly trophies: readonly string[];
  readonly trophyPoints: Readonly<Record<Stat, number>>;
  readonly spellCount: number;
  readonly spellLimit: number;
  /** Left out for those who may not look. */
  readonly spells?: readonly string[];
  readonly hasKey: boolean;
  /** Turns left as a toad. */
  readonly toad: number;
  readonly missedTurns: number;
  readonly quest?: Task;
  /** Whatever else holds just now, in a few words each: `held captive`, `has a raft`. */
  readonly notes: readonly string[];
  /** What the seat would score if the round limit fell now. */
  readonly score: number;
}

export interface SpaceView {
  readonly space: string;
  readonly gold: number;
  readonly cards: readonly { readonly card: string; readonly charges?: number }[];
}

export interface TimerView {
  readonly kind: 'slow' | 'noMagic' | 'trap';
  /** Of the card or spell behind it. */
  readonly name: string;
  readonly owner: Seat;
  readonly rounds: number;
  readonly space?: string;
}

/** At most one is given, but for `card`, which comes with its `space`. `foe` counts a fight's creatures from 0. */
export interface Target {
  readonly seat?: Seat;
  readonly space?: string;
  readonly card?: string;
  readonly foe?: number;
}

export interface CastView extends Target {
  readonly caster: Seat;
  /** Null for the Command. */
  readonly spell: string | null;
}

export interface View {
  /** Whose view this is; left out for a spectator. */
  readonly seat?: Seat;
  readonly round: number;
  readonly active: Seat;
  readonly sheets: readonly Sheet[];
  /** Only those on which something lies. */
  readonly spaces: readonly SpaceView[];
  /** Cards just drawn, while the drawer decides which to keep. */
  readonly drawn: readonly string[];
  readonly fight?: FightView;
  /** Spells shown and not yet resolved, the latest last. */
  readonly casting: readonly CastView[];
  readonly timers: readonly TimerView[];
  readonly piles: Readonly<Record<'deck' | 'discards' | 'spellDeck' | 'spellDiscards', number>>;
  readonly stock: Readonly<Record<string, number>>;
  /** The top of the adventure deck, first card first, as far as this seat has been shown it. */
  readonly foreseen: readonly string[];
  readonly deathsAreFinal: boolean;
}

/** Ways to move instead of rolling. `offer` is a ride won earlier, and `path` a character's own way. */
export type Travel = 'raft' | 'offer' | 'path';
export type Way = Travel | 'walk' | 'bridge' | 'gate' | 'step' | 'back' | 'stay' | 'rest' | 'jump' | 'sent';

export interface Move {
  readonly to: string;
  readonly by: Way;
}

export interface CastAction extends Target {
  readonly do: 'cast';
  readonly spell: string;
}

/** An ability's id is its owner's, a slash, and its place in the owner's list. */
export interface UseAction {
  readonly do: 'use';
  readonly ability: string;
}

export type TurnAction =
  /** `go` rolls, steps or casts the Command; at the end of the turn, it ends it. */
  | { readonly do: 'go' | 'build' | 'drop' | 'resign' }
  | { readonly do: 'travel'; readonly by: Travel }
  | { readonly do: 'trophies'; readonly stat: Stat; readonly points: number }
  | UseAction
  | CastAction;

export type EncounterAction =
  | { readonly do: 'space' | 'nothing' }
  | { readonly do: 'attack' | 'psychic' | 'ambush'; readonly seat: Seat }
  | { readonly do: 'ability'; readonly ability: string; readonly seat: Seat }
  | UseAction;

export type Tactic =
  | { readonly do: 'fight' | 'evade' | 'banish' }
  | { readonly do: 'bribe' | 'spare' | 'charm' | 'ally'; readonly card: string }
  | UseAction;

export type Spoil = { readonly take: 'life' | 'gold' } | { readonly take: 'card'; readonly card: string };

export type Window = 'theirs' | 'moved' | 'fight' | 'approached' | 'reply' | 'loss' | 'end';

export type CardPurpose =
  'order' | 'take' | 'loot' | 'drop' | 'surplus' | 'sell' | 'lose' | 'sacrifice' | 'reject' | 'redraw' | 'raise';

export type Confirmation = 'face' | 'quest' | 'abandon' | 'evade' | 'use';

/** What a roll is for: a row of an effect's table, a fight, a lock, or a roll where high or low is better. */
export type RollPurpose = 'table' | 'fight' | 'lock' | 'high' | 'low' | 'quest';

/** Cards go by id. Spells change hands unseen, and their giver picks which. */
export interface Trade {
  readonly partner: Seat;
  readonly giveGold: number;
  readonly giveCards: readonly string[];
  readonly giveSpells: number;
  readonly takeGold: number;
  readonly takeCards: readonly string[];
  readonly takeSpells: number;
}

interface Ask<Q, A> {
  question: Q;
  answer: A;
}

/** `source` is a display name. `effect` numbers an effect of the content, for the offer and the bots to read. */
type Asks = {
  character: Ask<{ readonly options: readonly string[] }, string>;
  stat: Ask<{ readonly purpose: 'start' | 'lock' }, Stat>;
  turn: Ask<{ readonly phase: 'start' | 'end' }, TurnAction>;
  move: Ask<
    { readonly dice: readonly number[]; readonly moves: readonly Move[]; readonly reroll: boolean },
    Move | { readonly reroll: number }
  >;
  /** `watch` is asked again this turn only when its own character is at stake, and `quiet` not at all. */
  spell: Ask<{ readonly window: Window }, CastAction | { readonly do: 'pass' | 'watch' | 'quiet' }>;
  encounter: Ask<{ readonly options: readonly EncounterAction[] }, EncounterAction>;
  tactic: Ask<{ readonly options: readonly Tactic[] }, Tactic>;
  spoil: Ask<{ readonly victim: Seat; readonly options: readonly Spoil[] }, Spoil>;
  choose: Ask<{ readonly source: string; readonly effect: number; readonly options: readonly string[] }, string | null>;
  card: Ask<
    {
      readonly purpose: CardPurpose;
      readonly options: readonly string[];
      readonly optional: boolean;
      readonly amount: number;
    },
    string | null
  >;
  buy: Ask<
    { readonly source: string; readonly wares: readonly { readonly card: string; readonly price: number }[] },
    string | null
  >;
  /** Which of its first `among` spells the seat gives up. */
  forget: Ask<{ readonly purpose: 'limit' | 'trade'; readonly among: number }, string>;
  amount: Ask<{ readonly purpose: 'lives' | 'fate'; readonly most: number; readonly price: number }, number>;
  confirm: Ask<
    { readonly purpose: Confirmation; readonly source: string; readonly effects: readonly number[] },
    boolean
  >;
  /** The answer is the face of the die to roll again, or null. `target` is the total at which the roll succeeds. */
  reroll: Ask<
    {
      readonly purpose: RollPurpose;
      readonly source: string;
      readonly dice: readonly number[];
      readonly target: number;
      readonly effect: number;
    },
    number | null
  >;
  bonus: Ask<
    { readonly source: string; readonly effect: number; readonly total: number; readonly bonus: number },
    boolean
  >;
  command: Ask<{ readonly options: readonly Seat[] }, Seat>;
  partner: Ask<{ readonly options: readonly Seat[] }, Seat | null>;
  trade: Ask<{ readonly partner: Seat }, Omit<Trade, 'partner'> | null>;
  accept: Ask<{ readonly from: Seat; readonly trade: Trade }, boolean>;
};

export type Counter = Stat | 'lives' | 'gold' | 'fate';
export type Cause = 'creature' | 'rival' | 'command' | 'space' | 'card' | 'spell' | 'ability' | 'player';
export type FightResult = 'won' | 'tied' | 'lost';

export type Happening =
  | 'toad'
  | 'restored'
  | 'delayed'
  | 'missed'
  | 'captured'
  | 'held'
  | 'freed'
  | 'frozen'
  | 'vanished'
  | 'raft'
  | 'offered'
  | 'opened'
  | 'barred'
  | 'evaded'
  | 'saved'
  | 'rerolled'
  | 'extraTurns'
  | 'questDone'
  | 'questDropped'
  | 'refused';

export type Events = {
  turn: { seat: Seat; round: number };
  entered: { seat: Seat; character: string; space: string };
  rolled: { seat: Seat; dice: readonly number[]; reason: string };
  /** The dice of an opponent in a duel. */
  challenged: { name: string; dice: readonly number[] };
  moved: { seat: Seat; from: string; to: string; by: Way };
  drew: { seat: Seat; card: string; space: string };
  placed: { card: string; space: string };
  met: { seat: Seat; card: string };
  chose: { seat: Seat; source: string; option: string };
  changed: { seat: Seat; counter: Counter; by: number; now: number; cause: string };
  aligned: { seat: Seat; alignment: Alignment };
  took: { seat: Seat; card: string; from?: Seat };
  lost: { seat: Seat; card: string; space?: string };
  /** A card leaves the board or a fight without being killed. */
  removed: { seat: Seat; name: string; how: 'destroyed' | 'rejected' | 'banished' | 'bribed' | 'spared' | 'frozen' };
  happened: { seat: Seat; what: Happening };
  approached: { seat: Seat; rival: Seat; how: 'attack' | 'psychic' | 'ambush' | 'ability' };
  /** `dice` and `totals` are the attacker's, then the defender's. */
  fought: { fight: FightView; dice: readonly (readonly number[])[]; totals: readonly number[]; result: FightResult };
  savingThrow: { seat: Seat; name: string; die: number; saved: boolean };
  trophies: { seat: Seat; cards: readonly string[] };
  gainedSpell: { seat: Seat };
  /** For the holder only. */
  learned: { seat: Seat; spell: string };
  forgot: { seat: Seat; spell: string };
  cast: CastView;
  countered: CastView;
  /** For the caster only. */
  foresaw: { seat: Seat; cards: readonly string[] };
  timer: { kind: TimerView['kind']; name: string; started: boolean };
  quest: { seat: Seat; task: Task };
  traded: { seat: Seat; trade: Trade };
  died: { seat: Seat; character: string; space: string; cause: Cause; by: string; final: boolean };
  /** A player uses an ability. */
  used: { seat: Seat; name: string };
  /** For metrics: an ability, by its place among all, made a difference. */
  acted: { seat: Seat; ability: number };
};

export interface Crown {
  setup: Setup;
  state: State;
  snapshot: Snapshot;
  view: View;
  events: Events;
  asks: Asks;
}
