import type { ZodObject, ZodType } from 'zod';
import type { BotKind } from './bot.ts';
import type { Decisions } from './decision.ts';
import type { Panel } from './layout.ts';
import type { Measure, Watcher } from './metrics.ts';
import type { Random } from './random.ts';
import type { SourceFile } from './source-file.ts';
import type { Table } from './table.ts';
import type { Cast, EventType, GameTypes, Outcome, Seat } from './types.ts';

/**
 * A turn is unwound by an exception when it must wait, and run again from its start when the answer comes. So rules
 * never `catch` or use `finally`, and no local variable that lives across an `ask` derives from a secret.
 */
export interface Rules<G extends GameTypes> {
  /** Asks nothing: set-up choices are a first turn. */
  start(setup: G['setup'], random: Random): G['state'];
  playTurn(state: G['state'], table: Table<G>): void;
  /** Asked before each turn, the first included. */
  outcome(state: G['state']): Outcome | undefined;
  readonly decisions: Decisions<G>;
  /** What a seat, or with undefined a spectator, may know. Shares nothing that later play changes. */
  view(state: G['state'], seat: Seat | undefined): G['view'];
  /** Reshuffles all that `seat` has not seen. The result must not depend on how the hidden things lay before. */
  redeal(state: G['state'], seat: Seat | undefined, random: Random): void;
  /** How well a seat is doing, from public facts: 0 when out, and more is better. */
  standing(state: G['state'], seat: Seat): number;
  /** Called between turns only. Shares nothing that later play changes. */
  save(state: G['state']): G['snapshot'];
  /** Leaves the snapshot as it is: one snapshot is restored many times. */
  restore(setup: G['setup'], snapshot: G['snapshot']): G['state'];
  /** Of a state between turns, sharing nothing that play changes. Playouts use it in place of `restore`, to save time. */
  copy?(state: G['state']): G['state'];
  readonly snapshot: ZodType<G['snapshot']>;
  /** The invariants that a state between turns breaks. It checks loaded saves, and the rules themselves in tests. */
  audit(state: G['state']): string[];
}

export interface Preset<G extends GameTypes> {
  readonly summary: string;
  load(): G['setup'];
}

/** A kind of file that a game reads. Its key is the command-line option. */
export interface FileRole {
  readonly summary: string;
  readonly extensions: readonly string[];
  readonly repeatable?: boolean;
}

export type FilesByRole = Readonly<Record<string, readonly SourceFile[] | undefined>>;

/** Written beside a setup's files to help whoever edits them. The setup is whole without it. */
export interface ExtraFile extends SourceFile {
  readonly summary: string;
}

export interface GameFiles<G extends GameTypes> {
  readonly roles: Readonly<Record<string, FileRole>>;
  /** Lays the files over the preset, or over one of the game's choice. Throws an `InputError` with every problem. */
  read(files: FilesByRole, preset: string | undefined): G['setup'];
  /** Files that `read` turns back into this setup, but for its number of players. */
  write(setup: G['setup']): FilesByRole;
  extras?(setup: G['setup']): ExtraFile[];
}

export interface Setups<G extends GameTypes> {
  /** Accepts only setups that can be played, so it also guards saves, `--set` and uploads. */
  readonly schema: ZodType<G['setup']>;
  /** The schema of `setup.settings`: flat, with a description on every key. */
  readonly settings: ZodObject;
  readonly players: { readonly min: number; readonly max: number };
  readonly presets: Readonly<Record<string, Preset<G>>>;
  readonly defaultPreset: string;
  /** Settings with a command-line option of their own, which a new game asks for when they are not given. */
  readonly prompted?: readonly string[];
  readonly files?: GameFiles<G>;
}

/** A sentence for each type of event; null for those that only metrics listen to. */
export type Narration<G extends GameTypes> = {
  readonly [T in EventType<G>]: ((data: G['events'][T], cast: Cast<G>) => string) | null;
};

export interface Game<G extends GameTypes> {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** The rules in brief, for players at the table. */
  readonly help: readonly { readonly heading: string; readonly text: string }[];
  /** Rises whenever the same seed and answers would play out differently. */
  readonly version: number;
  /** What this game calls a turn, in the singular. */
  readonly turnName: string;
  /** The lab's default turn limit; Infinity where every game is sure to end. */
  readonly maxTurns: number;
  /** Seats see different things, so people who share a screen must take turns to look. */
  readonly hiddenHands: boolean;
  readonly rules: Rules<G>;
  readonly setups: Setups<G>;
  /** Every game also has `random`. */
  readonly bots: Readonly<Record<string, BotKind<G>>>;
  defaultBot(setup: G['setup']): string;
  /** How a search judges a future: after `rounds`, a seat's chance goes with its standing raised to `power`. */
  readonly foresight?: { readonly rounds: number; readonly power: number };
  readonly narration: Narration<G>;
  layout(view: G['view'], cast: Cast<G>): Panel[];
  metrics(setup: G['setup'], measure: Measure): Watcher<G>;
}

/** Lets one list hold different games with no cast. */
export type AnyGame = <R>(use: <G extends GameTypes>(game: Game<G>) => R) => R;

export function anyGame<G extends GameTypes>(game: Game<G>): AnyGame {
  return (use) => use(game);
}
