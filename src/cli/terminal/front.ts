import type { NumberRange } from '../../engine/decision.ts';
import type { Line, Panel } from '../../engine/layout.ts';
import type { GameTypes, Seat } from '../../engine/types.ts';
import type { Recording } from './recording.ts';
import type { Quit } from './screen.ts';

export interface Item<T> {
  readonly label: string;
  readonly detail?: string;
  /** A figure beside the label, such as a chance of winning. */
  readonly aside?: Line;
  readonly value: T;
}

export type Command = 'undo' | 'hint' | 'back';

export interface Menu<T> {
  readonly prompt: string;
  readonly items: readonly Item<T>[];
  /** The number that is typed may lie outside the range: whoever asks must check it. */
  readonly range?: NumberRange & { readonly initial?: number; value(typed: number): T };
  /** The item to start on. */
  readonly cursor?: number;
  /** Why the last answer was refused. */
  readonly refusal?: string;
  readonly note?: string;
  readonly commands?: { readonly [C in Command]?: T };
}

export interface Entry {
  readonly prompt: string;
  /** What an empty answer means. */
  readonly initial: string;
  readonly refusal?: string;
}

export interface Told {
  /** Counts up through the whole sitting. */
  readonly serial: number;
  readonly turn: number;
  readonly text: string;
  readonly onlyFor?: Seat;
}

/** All that one seat, or a spectator, may be shown. */
export interface Scene {
  readonly title: string;
  readonly status: string;
  readonly viewer?: Seat;
  readonly names: readonly string[];
  readonly panels: readonly Panel[];
  readonly log: readonly Told[];
  /** Lines from this serial on are news to the viewer. */
  readonly newFrom: number;
  readonly help: readonly { readonly heading: string; readonly text: string }[];
}

/** A game under way, as a front sees it. */
export interface Sitting {
  readonly turn: number;
  readonly turnName: string;
  /** How many lines have been told. */
  readonly told: number;
  /** The game is not over, and waits on no person. */
  readonly botsToPlay: boolean;
  readonly people: readonly Seat[];
  readonly hasBots: boolean;
  readonly hasDecisions: boolean;
  /** The one seat whose secrets may stay on show, if there is such. */
  readonly onlooker: Seat | undefined;
  /** The turn at which a game that no person has touched since is taken not to end. */
  readonly stopsAt: number;
  /** Hears each line as it is told, secret ones too. */
  onLine: ((line: Told) => void) | undefined;
  panels(seat: Seat | undefined): Panel[];
  scene(seat: Seat | undefined): Scene;
  /** Plays to the end of the turn or to a decision, or returns a promise while a slow bot thinks. */
  step(): Promise<void> | undefined;
  /** As `step`, but for a few milliseconds of turns. */
  hurry(): Promise<void> | undefined;
  /** Takes back the last answer, where whoever holds the keyboard may. */
  undoFor(holder: Seat | undefined): (() => void) | undefined;
  /** Puts `stopsAt` off by another allowance of turns. */
  persist(): void;
}

/** How questions and games reach the user: on a screen with keys, or as lines of text. */
export interface Front {
  /** Sets what the next questions are about. */
  present(scene: Scene): void;
  choose<T>(menu: Menu<T>): Promise<T>;
  enter(entry: Entry): Promise<string>;
  /** Waits for work, but lets the user leave meanwhile. */
  wait<T>(label: string, work: Promise<T>): Promise<T>;
  /** Wipes every secret, shows a public scene, and waits until the named person is alone at the keyboard. */
  handOver(scene: Scene, name: string): Promise<void>;
  /** Called once, before play begins. */
  attend(sitting: Sitting): void;
  /** Lets the bots play. False if it gave up on a game that would not end. */
  watch(sitting: Sitting): Promise<boolean>;
  replay<G extends GameTypes>(recording: Recording<G>): Promise<void>;
  warn(message: string): void;
  /** Makes whatever is being waited for throw. */
  interrupt(quit: Quit): void;
  /** Gives the terminal back, and leaves the scene of a game that is over in view. */
  close(last?: Scene): void;
}

/** A scene with no game in it yet. */
export function lobbyScene(title: string, summary = '', help: Scene['help'] = []): Scene {
  const panels: Panel[] = [{ type: 'lines', lines: [[], [summary]] }];
  return { title, status: '', names: [], panels, log: [], newFrom: 0, help };
}
