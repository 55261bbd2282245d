import type { Game } from '../../engine/game.ts';
import { linesFor } from '../../engine/history.ts';
import type { Panel } from '../../engine/layout.ts';
import { describeOutcome } from '../../engine/narrator.ts';
import { Replay } from '../../engine/replay.ts';
import type { Save } from '../../engine/save.ts';
import type { GameTypes, Seat } from '../../engine/types.ts';

export interface Still {
  readonly turn: number;
  readonly lines: readonly string[];
  panels(): Panel[];
}

export const NOT_EXACT = 'This game was played under other rules, so only the moments kept in its save can be shown.';

/** A saved game as a series of stills, as one seat or a spectator saw it. */
export class Recording<G extends GameTypes> {
  readonly replay: Replay<G>;

  constructor(
    readonly game: Game<G>,
    private readonly save: Save<G>,
    public viewer: Seat | undefined,
  ) {
    this.replay = new Replay(game, save);
  }

  at(wanted: number): Still {
    const { game, save, replay, viewer } = this;
    const { turn, view, lines } = replay.seek(wanted, viewer);
    const since = replay.exact ? turn : (save.moments.findLast((moment) => moment.turn < turn)?.turn ?? 0);
    const told = replay.exact ? lines : save.lines.filter((line) => line.turn > since && line.turn <= turn);
    const texts = linesFor(told, viewer).map(({ text }) => text);
    return {
      turn,
      lines: turn === replay.lastTurn ? this.withEnding(texts) : texts,
      panels: () => game.layout(view, replay.cast),
    };
  }

  *stills(): Generator<Still> {
    const { replay } = this;
    for (let shown = 0; ; ) {
      const turn = replay.after(shown);
      const still = this.at(turn);
      // A rerun that fails falls back to an earlier moment, which has been shown.
      if (still.turn < turn) continue;
      yield still;
      if (turn === replay.lastTurn) return;
      shown = turn;
    }
  }

  private withEnding(texts: readonly string[]): string[] {
    const { save, replay, viewer } = this;
    const ending = save.outcome ? describeOutcome(save.outcome, replay.cast.names) : 'The game was saved here.';
    const unfinishedTurn = linesFor(save.lines, viewer).filter(({ turn }) => turn > replay.lastTurn);
    return [...[...texts, ...unfinishedTurn.map(({ text }) => text)].filter((text) => text !== ending), ending];
  }
}
