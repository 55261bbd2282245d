import { hasDecisions } from '../engine/decision.ts';
import type { Save } from '../engine/save.ts';
import type { BaseSetup, GameTypes, Seat } from '../engine/types.ts';
import { type ChatLine, MOST_CHAT } from '../protocol/messages.ts';
import { appended } from '../protocol/table-state.ts';
import { Play, type SomeGame } from './play.ts';
import type { Chair, Entry, Seating, TableRecord } from './record.ts';
import { botChair, isOpen, occupantsOf } from './seating.ts';

type Draft = { -readonly [K in keyof Entry]: Entry[K] };

/** One table in memory. Every change to it is drafted into the next entry of its log. */
export class Table {
  seating: Seating;
  chat: readonly ChatLine[];
  play: Play | undefined;
  askedAt: number | undefined;
  readonly hasDecisions: boolean;
  private readonly standIn: string;
  private draft: Draft | undefined;

  constructor(
    readonly game: SomeGame,
    readonly setup: BaseSetup,
    record: TableRecord,
  ) {
    this.hasDecisions = hasDecisions(game);
    this.standIn = game.defaultBot(setup);
    this.seating = record.seating;
    this.chat = record.chat;
    this.askedAt = record.askedAt;
    this.play = record.play && new Play(game, setup, occupantsOf(this.seating, this.standIn), record.play);
  }

  /** The game, from its start until its end. */
  get live(): Play | undefined {
    return this.play?.match.outcome === undefined ? this.play : undefined;
  }

  get hostPaced(): boolean {
    const match = this.live?.match;
    if (match === undefined) return false;
    const decides = ({ holder }: Chair, seat: Seat): boolean =>
      holder !== undefined && this.game.rules.standing(match.state, seat) > 0;
    return !(this.hasDecisions && this.seating.chairs.some(decides));
  }

  /** When the person who must decide runs out of time. */
  get deadline(): number | undefined {
    const { timer } = this.seating;
    const match = this.live?.match;
    if (timer === null || this.askedAt === undefined || match?.pending === undefined) return undefined;
    return match.seats[match.pending.seat].bot === undefined ? this.askedAt + 1000 * timer : undefined;
  }

  arrange(changes: Partial<Seating>): void {
    this.seating = { ...this.seating, ...changes };
    this.write({ seating: this.seating });
  }

  seat(seat: Seat, chair: Chair): void {
    this.arrange({ chairs: this.seating.chairs.with(seat, chair) });
    const match = this.play?.match;
    match?.reseat(seat, occupantsOf(this.seating, this.standIn)[seat]);
    if (match?.pending?.seat === seat) this.restartTimer();
  }

  setAway(seat: Seat, away: Chair['away']): void {
    const chair = this.seating.chairs[seat];
    if (chair.away !== away) this.seat(seat, { ...chair, away });
  }

  say(line: ChatLine): void {
    this.chat = appended(this.chat, [line], MOST_CHAT);
    this.write({ said: line });
  }

  start(): void {
    const chairs = this.seating.chairs.map((chair, seat, all) =>
      isOpen(chair) ? botChair(all, seat, this.standIn) : chair,
    );
    this.arrange({ chairs });
    const occupants = occupantsOf(this.seating, this.standIn);
    const start = Play.firstRecord(this.game, this.setup, occupants);
    this.write({ start });
    this.play = new Play(this.game, this.setup, occupants, start);
    this.goOn();
  }

  /** Among people alone the next turn opens at once. A bot's turn waits until the last has been seen. */
  goOn(): void {
    const { live, hasDecisions } = this;
    if (hasDecisions && live?.match.seats.every(({ bot }) => bot === undefined)) live.advance();
  }

  restartTimer(): void {
    if (this.seating.timer === null) return;
    this.askedAt = Date.now();
    this.write({ askedAt: this.askedAt });
  }

  takeEntry(): Entry | undefined {
    const move = this.play?.takeMove();
    if (move) this.write({ move });
    if (move?.midTurn) this.restartTimer();
    const entry = this.draft;
    this.draft = undefined;
    return entry;
  }

  record(): TableRecord {
    return { seating: this.seating, chat: this.chat, play: this.play?.record(), askedAt: this.askedAt };
  }

  /** A save holds every secret, so there is none until the game is over. */
  save(): Save<GameTypes> | undefined {
    if (this.play?.match.outcome === undefined) return undefined;
    return { ...this.play.match.save(), seats: this.seating.chairs.map(({ name, bot }) => ({ name, bot })) };
  }

  private write(part: Draft): void {
    this.draft = this.draft ? Object.assign(this.draft, part) : part;
  }
}
