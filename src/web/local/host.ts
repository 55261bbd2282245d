import { hasDecisions } from '../../engine/decision.ts';
import type { Game } from '../../engine/game.ts';
import { type LogLine, linesFor, MOST_LINES } from '../../engine/history.ts';
import { Match } from '../../engine/match.ts';
import { quote } from '../../engine/problems.ts';
import type { Save } from '../../engine/save.ts';
import type { Answer, GameTypes, Seat } from '../../engine/types.ts';
import { searchAnswer } from '../../lab/search.ts';
import { consult, isQuickBot, isSearch, searchThinker } from '../../lab/thinker.ts';
import type { Timeline, Update } from '../session/session.ts';
import type { Undoable } from './storage.ts';

/** The longest that one call plays for, so that a pause is soon heard, and that a hint thinks for. In milliseconds. */
const SLICE = 120;
const HINT = 700;
const TURNS_BETWEEN_CLOCKS = 50;
/** The page copies all that it is sent, so a table of very many gets fewer lines and a coarser timeline. */
const MOST_ENTRIES = 4000;

export function thinned<G extends GameTypes>(timeline: Timeline<G>, players: number): Timeline<G> {
  const stride = Math.ceil((timeline.length * players) / MOST_ENTRIES);
  return timeline.filter((_, at) => at % stride === 0);
}

/** A match for the people at one screen: it decides whose view to show, and runs the bots. */
export class Host<G extends GameTypes> {
  /** What the players should know about how the save was opened. */
  readonly notices: string[] = [];
  private readonly match: Match<G>;
  private readonly people: readonly Seat[];
  private fresh: LogLine<G>[] = [];
  /** Who has the device. */
  private holder: Seat | undefined;
  private shown: { viewer: Seat | undefined; moment: unknown } | undefined;

  constructor(
    private readonly game: Game<G>,
    save: Save<G>,
    undoable?: Undoable<G>,
  ) {
    const undoPoints = undoable?.rulesVersion === game.version ? undoable.points : [];
    this.match = Match.resume(game, save, { undoPoints, onLine: (line) => this.fresh.push(line) });
    for (const [seat, { name, bot }] of save.seats.entries()) {
      if (bot === undefined || isQuickBot(game, bot) || isSearch(bot)) continue;
      const standIn = game.defaultBot(save.setup);
      this.match.reseat(seat, { name, bot: standIn });
      this.notices.push(`A browser cannot run the bot ${quote(bot)}, so "${standIn}" plays for ${name}.`);
    }
    this.people = save.seats.flatMap(({ bot }, seat) => (bot === undefined ? [seat] : []));
    if (this.people.length === 1) [this.holder] = this.people;
  }

  /** Whether play can go on without a person. */
  get ready(): boolean {
    return this.match.ready || this.searcher() !== undefined;
  }

  save(): Save<G> {
    return this.match.save();
  }

  undoable(): Undoable<G> {
    return { rulesVersion: this.game.version, points: this.match.progress(Number.POSITIVE_INFINITY).undoPoints };
  }

  answer(input: unknown): string | undefined {
    return this.match.answer(this.holder ?? -1, input);
  }

  hint(): Answer<G> | undefined {
    if (this.holder === undefined || this.match.pending?.seat !== this.holder) return undefined;
    const deadline = performance.now() + HINT;
    return searchAnswer(this.match, { stop: () => performance.now() >= deadline });
  }

  undo(): void {
    const seat = this.undoer();
    if (seat !== undefined) this.match.undo(seat);
  }

  claim(seat: Seat): void {
    if (seat === this.asked()) this.holder = seat;
  }

  async advance(turns: number): Promise<void> {
    const { match } = this;
    const deadline = performance.now() + SLICE;
    const inTime = (): boolean => performance.now() < deadline;
    if (turns === Number.POSITIVE_INFINITY && !this.peopleDecide()) {
      while (match.ready && inTime()) match.skip(TURNS_BETWEEN_CLOCKS);
    }
    const last = match.turn + turns;
    do await this.proceed();
    while (match.turn < last && this.ready && inTime() && turns > 1);
  }

  /** What has changed since the last call. */
  update(): Update<G> {
    const { match, game } = this;
    const { players } = match.cast.setup;
    const asked = this.asked();
    if (!game.hiddenHands) this.holder = asked ?? this.holder;
    const handTo = asked === this.holder ? undefined : asked;
    const viewer = handTo === undefined ? this.holder : undefined;
    // With hidden hands each viewer has a log of their own, and the last one's must leave the screen.
    const jump = this.shown === undefined || (game.hiddenHands && viewer !== this.shown.viewer);
    const told = jump ? match.lines(viewer) : linesFor(this.fresh, viewer);
    const lines = told.slice(-Math.min(MOST_LINES, Math.ceil((10 * MOST_ENTRIES) / players)));
    const moment = match.progress(Number.POSITIVE_INFINITY).moments.at(-1);
    const timeline = this.shown?.moment === moment ? undefined : thinned(match.timeline(), players);
    const frame = { ...match.frame(viewer), canUndo: handTo === undefined && this.undoer() !== undefined };
    this.fresh = [];
    this.shown = { viewer, moment };
    return { seats: [...match.seats], viewer, frame, lines, jump, timeline, ready: this.ready, handTo };
  }

  private async proceed(): Promise<void> {
    const { match } = this;
    const searcher = this.searcher();
    if (searcher === undefined) return match.advance();
    const thinker = searchThinker(searcher.bot, () => performance.now());
    match.answer(searcher.seat, await consult(match, thinker));
  }

  private searcher(): { seat: Seat; bot: string } | undefined {
    const seat = this.match.pending?.seat;
    const bot = seat === undefined ? undefined : this.match.seats[seat].bot;
    return seat !== undefined && bot !== undefined && isSearch(bot) ? { seat, bot } : undefined;
  }

  private asked(): Seat | undefined {
    return this.people.find((seat) => seat === this.match.pending?.seat);
  }

  private peopleDecide(): boolean {
    const { rules } = this.game;
    return hasDecisions(this.game) && this.people.some((seat) => rules.standing(this.match.state, seat) > 0);
  }

  private undoer(): Seat | undefined {
    return this.people.find((seat) => this.match.canUndo(seat) && (seat === this.holder || !this.game.hiddenHands));
  }
}
