import { botKinds, botName } from '../../engine/bot.ts';
import type { Game } from '../../engine/game.ts';
import { type LogLine, linesFor, MOST_LINES } from '../../engine/history.ts';
import { Match } from '../../engine/match.ts';
import { findLoosely, quote } from '../../engine/problems.ts';
import type { Save } from '../../engine/save.ts';
import type { GameTypes, Seat } from '../../engine/types.ts';
import type { Update } from '../session/session.ts';

/** The longest that one call plays for, in milliseconds, so that a pause is soon heard. */
const SLICE = 120;
const TURNS_BETWEEN_CLOCKS = 200;

/** A match for the people at one screen: it decides whose view to show, and runs the bots. */
export class Host<G extends GameTypes> {
  /** What the players should know about how the save was opened. */
  readonly notices: string[] = [];
  private readonly match: Match<G>;
  private fresh: LogLine<G>[] = [];
  /** Who has the device. */
  private holder: Seat | undefined;
  private shown: { viewer: Seat | undefined; turn: number } | undefined;

  constructor(
    private readonly game: Game<G>,
    save: Save<G>,
  ) {
    this.match = Match.resume(game, save, { onLine: (line) => this.fresh.push(line) });
    for (const [seat, { name, bot }] of save.seats.entries()) {
      if (bot === undefined || findLoosely(botName(bot), Object.keys(botKinds(game)))) continue;
      const standIn = game.defaultBot(save.setup);
      this.match.reseat(seat, { name, bot: standIn });
      this.notices.push(`A browser cannot run the bot ${quote(bot)}, so "${standIn}" plays for ${name}.`);
    }
    if (this.people.length === 1) [this.holder] = this.people;
  }

  /** Whether a person must now act, or the game is over: the points that a reload must not lose. */
  get resting(): boolean {
    return !this.match.ready;
  }

  save(): Save<G> {
    return this.match.save();
  }

  answer(input: unknown): string | undefined {
    return this.holder === undefined
      ? 'There is nothing for you to decide just now.'
      : this.match.answer(this.holder, input);
  }

  undo(): void {
    const seat = this.undoer();
    if (seat !== undefined) this.match.undo(seat);
  }

  claim(seat: Seat): void {
    if (seat === this.match.pending?.seat) this.holder = seat;
  }

  advance(turns: number): void {
    const { match } = this;
    const deadline = performance.now() + SLICE;
    const unwatched = turns === Number.POSITIVE_INFINITY && !this.peopleDecide();
    for (let left = turns; left > 0 && match.ready && performance.now() < deadline; left--) {
      if (unwatched) match.skip(TURNS_BETWEEN_CLOCKS);
      match.advance();
    }
  }

  /** What has changed since the last call. */
  update(): Update<G> {
    const { match, game } = this;
    const asked = this.people.find((seat) => seat === match.pending?.seat);
    if (!game.hiddenHands) this.holder = asked ?? this.holder;
    const handTo = asked === this.holder ? undefined : asked;
    const viewer = handTo === undefined ? this.holder : undefined;
    // With hidden hands each viewer has a log of their own, and the last one's must leave the screen.
    const jump = this.shown === undefined || (game.hiddenHands && viewer !== this.shown.viewer);
    const lines = jump ? match.lines(viewer) : linesFor(this.fresh.slice(-MOST_LINES), viewer);
    const timeline = this.shown?.turn === match.turn ? undefined : match.timeline();
    const frame = { ...match.frame(viewer), canUndo: handTo === undefined && this.undoer() !== undefined };
    this.fresh = [];
    this.shown = { viewer, turn: match.turn };
    return { seats: [...match.seats], viewer, frame, lines, jump, timeline, ready: match.ready, handTo };
  }

  private get people(): Seat[] {
    return this.match.seats.flatMap(({ bot }, seat) => (bot === undefined ? [seat] : []));
  }

  private peopleDecide(): boolean {
    const { rules } = this.game;
    return (
      Object.keys(rules.decisions).length > 0 && this.people.some((seat) => rules.standing(this.match.state, seat) > 0)
    );
  }

  private undoer(): Seat | undefined {
    return this.people.find((seat) => this.match.canUndo(seat) && (seat === this.holder || !this.game.hiddenHands));
  }
}
