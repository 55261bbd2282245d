import type { Game } from './game.ts';
import type { Checkpoint, LogLine } from './history.ts';
import { restoreRandom } from './keyed-random.ts';
import { narrator } from './narrator.ts';
import type { Save } from './save.ts';
import type { Log } from './table.ts';
import { Tape } from './tape.ts';
import { TapeTable } from './tape-table.ts';
import type { Cast, GameTypes, Seat } from './types.ts';

export interface ReplayStep<G extends GameTypes> {
  readonly turn: number;
  readonly view: G['view'];
  /** What happened in that turn, secret lines too: pass them through `linesFor` before showing them. */
  readonly lines: readonly LogLine<G>[];
}

/** Steps through a saved game: by running its answers again under the same rules, or else by its stored history. */
export class Replay<G extends GameTypes> {
  readonly cast: Cast<G>;
  readonly lastTurn: number;
  private reruns: boolean;
  private readonly moments: readonly Checkpoint<G>[];
  private readonly table: TapeTable<G>;
  private readonly narrator: Log<G>;
  private turn: number;
  private lines: LogLine<G>[] = [];

  constructor(
    private readonly game: Game<G>,
    private readonly save: Save<G>,
  ) {
    this.cast = { setup: save.setup, names: save.seats.map(({ name }) => name) };
    this.lastTurn = save.checkpoint.turn;
    this.reruns = save.rulesVersion === game.version;
    this.moments = [...save.moments, save.checkpoint];
    const [first] = this.moments;
    this.table = new TapeTable(game, this.cast, new Tape(save.answers), undefined, restoreRandom(first.random));
    this.narrator = narrator(game, this.cast, (line) => this.lines.push({ turn: this.turn, ...line }));
    this.table.rewind(first);
    this.turn = first.turn;
  }

  /** False when only the stored moments can be shown. */
  get exact(): boolean {
    return this.reruns;
  }

  /** The first turn after this one that can be shown. */
  after(turn: number): number {
    return Math.min(this.lastTurn, this.reruns ? turn + 1 : (this.moments.find((at) => at.turn > turn)?.turn ?? turn));
  }

  /** The game once `turn` turns had been played, or the nearest earlier point that can be shown. */
  seek(turn: number, seat?: Seat): ReplayStep<G> {
    const target = Math.max(0, Math.min(turn, this.lastTurn));
    const lines = this.reruns ? this.rerunTo(target) : undefined;
    if (lines) return { turn: this.turn, view: this.game.rules.view(this.table.state, seat), lines };
    this.reruns = false;
    this.rewindTo(this.momentBy(target));
    const stored = this.save.lines.filter((line) => line.turn === this.turn);
    return { turn: this.turn, view: this.game.rules.view(this.table.state, seat), lines: stored };
  }

  private momentBy(turn: number): Checkpoint<G> {
    return this.moments.findLast((moment) => moment.turn <= turn) ?? this.moments[0];
  }

  private rewindTo(moment: Checkpoint<G>): void {
    this.table.rewind(moment);
    this.turn = moment.turn;
  }

  private rerunTo(target: number): LogLine<G>[] | undefined {
    const nearest = this.momentBy(target - 1);
    if (this.turn >= target || this.turn < nearest.turn) this.rewindTo(nearest);
    this.lines = [];
    while (this.turn < target) {
      if (this.game.rules.outcome(this.table.state) !== undefined) return undefined;
      const log = ++this.turn === target ? this.narrator : {};
      if (this.table.playTurn({ freshFrom: 0, log, distrust: true }) !== 'played') return undefined;
    }
    return this.lines;
  }
}
