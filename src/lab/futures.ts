import { type Bot, createBot } from '../engine/bot.ts';
import { type OpenDecision, playableAnswers } from '../engine/decision.ts';
import type { Game } from '../engine/game.ts';
import type { Position } from '../engine/history.ts';
import { createRandom } from '../engine/keyed-random.ts';
import type { Match } from '../engine/match.ts';
import { onceEach } from '../engine/once-each.ts';
import { type PlayedOut, Playout } from '../engine/playout.ts';
import { type Random, SeededRandom, STREAMS } from '../engine/random.ts';
import type { Answer, GameTypes } from '../engine/types.ts';
import { TurnDice } from './turn-dice.ts';

const TWO_TO_32 = 2 ** 32;
const MOST_DECISIONS = 2 ** 20;
const BOT_STREAM = -1;
const OWN_STREAM = -2;

/** Plays numbered futures, with one bot in every seat. */
class Imaginer<G extends GameTypes> {
  readonly bot: Bot<G>;
  readonly botRandom = SeededRandom.from(0);
  private readonly dice = new TurnDice();
  private readonly playout: Playout<G>;

  constructor(game: Game<G>, setup: G['setup'], spec: string) {
    this.bot = createBot(game, setup, spec, this.botRandom);
    // Each turn has dice of its own, so that futures which differ by one roll do not differ in all that follow.
    const restart = (_state: G['state'], turns = 0): void => this.dice.startTurn(turns + 1);
    const bots = Array<Bot<G>>(setup.players).fill(this.bot);
    this.playout = new Playout(game.rules, setup, bots, this.dice, { on: {}, start: restart, turn: restart });
  }

  play(position: Position<G>, seed: number, future: number, answer: Answer<G>, turns: number): PlayedOut<G> {
    this.botRandom.reseed(seed, future, BOT_STREAM);
    this.dice.startGame(seed, future);
    return this.playout.from(position, turns, answer);
  }
}

const imaginers = onceEach((_game: object) => onceEach((_setup: object) => new Map<string, unknown>()));

function imaginerFor<G extends GameTypes>(game: Game<G>, setup: G['setup'], spec: string): Imaginer<G> {
  const known = imaginers(game)(setup);
  if (!known.has(spec)) known.set(spec, new Imaginer(game, setup, spec));
  return known.get(spec) as Imaginer<G>;
}

/**
 * What might follow the decision that a match waits on. A future depends on its number, on the match's seed and on
 * how many answers the match has had, but not on any hidden card or on the match's own dice.
 */
export class Futures<G extends GameTypes> {
  readonly open: OpenDecision<G>;
  /** For the thinker's own use. */
  readonly random: Random;
  private readonly position: Position<G>;
  private readonly imaginer: Imaginer<G>;
  private readonly seed: number;

  /** `bot` takes the place of the game's usual one. */
  constructor(
    readonly match: Match<G>,
    bot?: string,
  ) {
    if (match.pending === undefined) throw new Error('The match waits on no decision.');
    this.open = match.pending;
    this.position = match.position();
    this.imaginer = imaginerFor(match.game, match.cast.setup, bot || match.game.defaultBot(match.cast.setup));
    const { checkpoint, answers = [] } = this.position;
    const ofMatch = createRandom(match.origin.seed, match.origin.gameNumber, STREAMS.search).below(TWO_TO_32);
    this.seed = ofMatch + ((checkpoint.answers + answers.length) % MOST_DECISIONS) * TWO_TO_32;
    this.random = SeededRandom.from(this.seed, 0, OWN_STREAM);
  }

  /** What the game's usual bot would answer. */
  usualAnswer(): Answer<G> {
    const { seat, kind, question } = this.open;
    this.imaginer.botRandom.reseed(this.seed, 1, OWN_STREAM);
    // Copied, because a bot may reuse the object that it answers with.
    return JSON.parse(JSON.stringify(this.imaginer.bot[kind](this.match.state, seat, question)));
  }

  playableAnswers(): Answer<G>[] {
    const { game, state, cast } = this.match;
    return playableAnswers(game.rules.decisions, state, this.open, cast, this.random);
  }

  /** Gives a legal answer and plays on. Whatever the answer, one future has the same cards and the same luck. */
  play(future: number, answer: Answer<G>, turns: number): PlayedOut<G> {
    return this.imaginer.play(this.position, this.seed, future, answer, turns);
  }
}
