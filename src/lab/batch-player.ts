import { type Bot, createBot, numberedCast } from '../engine/bot.ts';
import { DirectTable } from '../engine/direct-table.ts';
import type { Game } from '../engine/game.ts';
import type { Position } from '../engine/history.ts';
import { Match, type NewMatch } from '../engine/match.ts';
import type { Watcher } from '../engine/metrics.ts';
import { Playout } from '../engine/playout.ts';
import { InputError } from '../engine/problems.ts';
import { SeededRandom, STREAMS } from '../engine/random.ts';
import { type GameTypes, type Outcome, UNFINISHED } from '../engine/types.ts';
import { type Batch, type GameRow, turnLimit } from './batch.ts';
import { Detail } from './detail.ts';
import { addGame, type BatchResult, emptyResult } from './result.ts';
import { consult, isQuickBot, searchThinker, type Thinker } from './thinker.ts';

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

type PlayGame = (gameNumber: number) => Ended | Promise<Ended>;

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

/**
 * Redeals a position and makes a match of it. A match runs a turn again from its start, which would undo the redeal, so
 * quick bots first finish any turn under way. There is no match if that turn ran away.
 */
function resumer<G extends GameTypes>(
  game: Game<G>,
  { setup, seed }: Batch<G>,
  from: Position<G>,
  specs: readonly string[],
): (options: NewMatch<G> & { gameNumber: number }) => { match?: Match<G>; turns: number } {
  const random = SeededRandom.from(seed);
  const bots = specs.map((spec) => createBot(game, setup, spec, random));
  const playout = new Playout(game.rules, setup, bots, random);
  const underWay = from.answers === undefined ? 0 : 1;
  return (options) => {
    random.reseed(seed, options.gameNumber, STREAMS.game);
    const { state, turns } = playout.from(from, underWay);
    if (turns < underWay) return { turns };
    const checkpoint = { turn: 0, snapshot: game.rules.save(state), random: random.save(), answers: 0 };
    const begun = Match.start(game, setup, { ...options, watcher: undefined }).save();
    return {
      match: Match.resume(game, { ...begun, checkpoint, moments: [checkpoint], outcome: undefined }, options),
      turns,
    };
  };
}

/** Where some bot must think, each game is a match that pauses for it. */
function pausedPlay<G extends GameTypes>(
  game: Game<G>,
  batch: Batch<G>,
  specs: readonly string[],
  watcher: Watcher<G> | undefined,
  thinkerFor: (spec: string) => Thinker,
): PlayGame {
  const { setup, seed, from } = batch;
  const maxTurns = turnLimit(game, batch);
  const thinkers = specs.map((spec) => (isQuickBot(game, spec) ? undefined : thinkerFor(spec)));
  const seats = numberedCast(setup).names.map((name, seat) => ({ name, bot: specs[seat] }));
  const standIns = specs.map((spec, seat) => (thinkers[seat] ? game.defaultBot(setup) : spec));
  const resume = from && resumer(game, batch, from, standIns);
  return async (gameNumber) => {
    const options = { seats, seed, gameNumber, watcher, quiet: true };
    const { match, turns } = resume?.(options) ?? { match: Match.start(game, setup, options), turns: 0 };
    if (match === undefined) return { outcome: UNFINISHED, turns };
    while (match.outcome === undefined && turns + match.turn < maxTurns) {
      const open = match.pending;
      const thinker = open && thinkers[open.seat];
      if (open && thinker) match.answer(open.seat, await consult(match, thinker));
      else match.advance();
    }
    if (match.outcome === undefined) watcher?.end?.(match.state, UNFINISHED, match.turn);
    return { outcome: match.outcome ?? UNFINISHED, turns: turns + match.turn };
  };
}

/** Plays ranges of one batch, one range at a time. Keep it between ranges: setting one up takes time. */
export class BatchPlayer<G extends GameTypes> {
  private readonly detail: Detail<G> | undefined;
  private readonly lineups: readonly PlayGame[];

  constructor(
    game: Game<G>,
    private readonly batch: Batch<G>,
    thinkerFor: (spec: string) => Thinker = searchThinker,
  ) {
    const { setup, bots, lineups = [[...bots.keys()]] } = batch;
    this.detail = batch.detail ? new Detail(game, setup) : undefined;
    this.lineups = lineups.map((lineup) => {
      const specs = lineup.map((entrant) => bots[entrant]);
      const play = specs.every((spec) => isQuickBot(game, spec)) ? directPlay : pausedPlay;
      return play(game, batch, specs, this.detail?.watcher, thinkerFor);
    });
  }

  async play({ first, games, rows: listed }: Range = this.batch): Promise<Played> {
    const { detail, lineups } = this;
    const result = emptyResult(this.batch.setup.players);
    const rows: GameRow[] = [];
    try {
      for (let game = first; game < first + games; game++) {
        const ended = lineups[game % lineups.length](game);
        const { outcome, turns } = ended instanceof Promise ? await ended : ended;
        addGame(result, outcome, turns);
        detail?.endGame();
        if (listed) rows.push({ game, ending: outcome.ending, winners: outcome.winners, turns });
      }
    } catch (cause) {
      if (cause instanceof InputError) throw cause;
      throw new Error(`Game ${first + result.games} with seed ${this.batch.seed} crashed.`, { cause });
    }
    if (detail) result.detail = detail.take();
    return { result, rows };
  }
}
