import { type Bot, createBot } from '../engine/bot.ts';
import { DirectTable } from '../engine/direct-table.ts';
import type { Game } from '../engine/game.ts';
import type { Watcher } from '../engine/metrics.ts';
import { Playout } from '../engine/playout.ts';
import { SeededRandom, STREAMS } from '../engine/random.ts';
import type { GameTypes, Outcome } from '../engine/types.ts';
import { type Batch, type GameRow, turnLimit } from './batch.ts';
import { Detail } from './detail.ts';
import { addGame, type BatchResult, emptyResult } from './result.ts';

/** Some of a batch's games. */
export interface Range {
  readonly first: number;
  readonly games: number;
  /** Also list each game. */
  readonly rows?: boolean;
}

export interface Played {
  readonly result: BatchResult;
  readonly rows: readonly GameRow[];
}

interface Ended {
  readonly outcome: Outcome;
  readonly turns: number;
}

type PlayGame = (gameNumber: number) => Ended;

/** One table and one set of bots serve every game; only their random streams start again. */
function directPlay<G extends GameTypes>(
  game: Game<G>,
  batch: Batch<G>,
  specs: readonly string[],
  watcher: Watcher<G> | undefined,
): PlayGame {
  const { rules } = game;
  const { setup, seed, from } = batch;
  const maxTurns = turnLimit(game, batch);
  const random = SeededRandom.from(seed);
  const botRandom = SeededRandom.from(seed);
  // Seats with one spec share one bot, which keeps the table's calls monomorphic.
  const bots: Bot<G>[] = [];
  for (const spec of specs) bots.push(bots[specs.indexOf(spec)] ?? createBot(game, setup, spec, botRandom));
  const table = new DirectTable(rules, bots, random, watcher);
  const playout = new Playout(rules, setup, bots, random, watcher);
  return (gameNumber) => {
    random.reseed(seed, gameNumber, STREAMS.game);
    botRandom.reseed(seed, gameNumber, STREAMS.bots);
    if (from) return playout.from(from, maxTurns);
    const outcome = table.play(rules.start(setup, random), maxTurns);
    return { outcome, turns: table.turns };
  };
}

/** Plays ranges of one batch, one range at a time. Keep it between ranges: setting one up takes time. */
export class BatchPlayer<G extends GameTypes> {
  private readonly detail: Detail<G> | undefined;
  private readonly lineups: readonly PlayGame[];

  constructor(
    game: Game<G>,
    private readonly batch: Batch<G>,
  ) {
    const { setup, bots, lineups = [[...bots.keys()]] } = batch;
    this.detail = batch.detail ? new Detail(game, setup) : undefined;
    this.lineups = lineups.map((lineup) => {
      const specs = lineup.map((entrant) => bots[entrant]);
      return directPlay(game, batch, specs, this.detail?.watcher);
    });
  }

  async play({ first, games, rows: listed }: Range = this.batch): Promise<Played> {
    const { detail, lineups } = this;
    const result = emptyResult(this.batch.setup.players);
    const rows: GameRow[] = [];
    for (let game = first; game < first + games; game++) {
      const { outcome, turns } = lineups[game % lineups.length](game);
      addGame(result, outcome, turns);
      detail?.endGame();
      if (listed) rows.push({ game, ending: outcome.ending, winners: outcome.winners, turns });
    }
    if (detail) result.detail = detail.take();
    return { result, rows };
  }
}
