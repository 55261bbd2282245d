import { type LogLine, MOST_LINES } from '../../engine/history.ts';
import type { GameEvent, GameTypes } from '../../engine/types.ts';
import { Listeners } from '../listeners.ts';
import type { Timeline, Update } from './session.ts';

export interface NumberedLine<G extends GameTypes> extends LogLine<G> {
  readonly id: number;
}

/** What the screen shows at one instant, which may be part of the way through an update. */
export interface Scene<G extends GameTypes> {
  readonly update: Update<G>;
  /** Rises with each update. */
  readonly step: number;
  /** The view before the update until it has been acted out, and then its own. */
  readonly view: G['view'];
  /** The update's events so far. */
  readonly events: readonly GameEvent<G>[];
  readonly acting: boolean;
  readonly log: readonly NumberedLine<G>[];
  /** The step at which the log was last replaced whole. */
  readonly jumpedAt: number;
  readonly timeline: Timeline<G>;
}

/** How long to dwell on an event at normal speed, in milliseconds. */
export type Beat<G extends GameTypes> = (event: GameEvent<G>) => number;

/** From this speed up, nothing is acted out. */
export const BLUR = 16;
/** A screen that falls further behind than this, as in a hidden tab, catches up at once. */
const MOST_WAITING = 8;

function lastTurnsEvents<G extends GameTypes>(lines: readonly LogLine<G>[]): GameEvent<G>[] {
  return lines.flatMap(({ turn, event }) => (event && turn === lines.at(-1)?.turn ? [event] : []));
}

/** Acts out updates one line at a time, so that a bot's whole turn does not land in one frame. */
export class Playback<G extends GameTypes> {
  speed = 1;
  scene: Scene<G>;
  private readonly waiting: Update<G>[] = [];
  private readonly listeners = new Listeners();
  readonly subscribe = this.listeners.subscribe;
  private told = 0;
  private linesSeen = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    first: Update<G>,
    private readonly beat: Beat<G>,
  ) {
    const { frame, lines, timeline = [] } = first;
    this.scene = {
      update: first,
      step: 0,
      jumpedAt: 0,
      view: frame.view,
      events: [],
      acting: false,
      log: this.number(lines),
      timeline,
    };
  }

  take(update: Update<G>): void {
    if (update === this.scene.update) return;
    this.waiting.push(update);
    if (update.jump || this.waiting.length > MOST_WAITING) this.hurry();
    else if (!this.scene.acting) this.run(false);
  }

  /** Shows the latest update now. */
  hurry(): void {
    this.run(true);
  }

  private run(hurried: boolean): void {
    clearTimeout(this.timer);
    let pause = 0;
    while (pause === 0 && (this.scene.acting || this.begin())) {
      pause = this.tellNext();
      if (hurried || this.speed >= BLUR) pause = 0;
    }
    if (pause > 0) this.timer = setTimeout(() => this.run(false), pause / this.speed / (1 + this.waiting.length / 2));
    this.listeners.tell();
  }

  private begin(): boolean {
    const update = this.waiting.shift();
    if (update === undefined) return false;
    const log = update.jump ? this.number(update.lines) : this.scene.log;
    this.told = update.jump ? update.lines.length : 0;
    const events = update.jump ? lastTurnsEvents(update.lines) : [];
    const step = this.scene.step + 1;
    const jumpedAt = update.jump ? step : this.scene.jumpedAt;
    this.scene = { ...this.scene, update, step, jumpedAt, events, acting: true, log };
    return true;
  }

  /** Tells one more line, or settles on the update's frame. Returns how long to dwell. */
  private tellNext(): number {
    const { update, events, log, timeline } = this.scene;
    const line = update.lines[this.told++];
    if (line === undefined) {
      this.scene = { ...this.scene, view: update.frame.view, acting: false, timeline: update.timeline ?? timeline };
      return 0;
    }
    const longer = [...log.slice(1 - MOST_LINES), ...this.number([line])];
    this.scene = { ...this.scene, events: line.event ? [...events, line.event] : events, log: longer };
    return line.event ? this.beat(line.event) : 0;
  }

  private number(lines: readonly LogLine<G>[]): NumberedLine<G>[] {
    return lines.map((line) => ({ ...line, id: this.linesSeen++ }));
  }
}
