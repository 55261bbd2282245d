import type { Game } from '../../engine/game.ts';
import { linesFor } from '../../engine/history.ts';
import { Match } from '../../engine/match.ts';
import { Replay } from '../../engine/replay.ts';
import type { Save } from '../../engine/save.ts';
import type { GameTypes, Seat } from '../../engine/types.ts';
import type { Timeline, Update } from '../session/session.ts';
import { thinned } from './host.ts';

/** Shows a saved game turn by turn, in the form that a table takes. */
export class Projector<G extends GameTypes> {
  readonly replay: Replay<G>;
  private readonly timeline: Timeline<G>;
  /** One person sees their own secrets again; where several shared the screen, nobody's are shown. */
  private readonly viewer: Seat | undefined;
  private turn = 0;

  constructor(
    game: Game<G>,
    private readonly save: Save<G>,
  ) {
    this.replay = new Replay(game, save);
    this.timeline = thinned(Match.resume(game, save).timeline(), save.setup.players);
    const people = save.seats.flatMap(({ bot }, seat) => (bot === undefined ? [seat] : []));
    this.viewer = people.length === 1 ? people[0] : undefined;
  }

  advance(turns: number): Update<G> {
    return { ...this.seek(Math.max(this.replay.after(this.turn), this.turn + turns)), jump: turns > 1 };
  }

  seek(wanted: number): Update<G> {
    const { viewer, save } = this;
    const { turn, view, lines } = this.replay.seek(wanted, viewer);
    const ready = turn < this.replay.lastTurn;
    this.turn = turn;
    return {
      seats: save.seats,
      viewer,
      frame: { turn, view, outcome: ready ? undefined : save.outcome, canUndo: false },
      lines: linesFor(lines, viewer),
      jump: true,
      timeline: this.timeline.filter((moment) => moment.turn <= turn),
      ready,
    };
  }
}
