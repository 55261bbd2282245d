import { randomInt } from 'node:crypto';
import type { Seat } from '../engine/types.ts';
import type { Think } from './bots.ts';
import type { Limits } from './limits.ts';
import type { Play } from './play.ts';
import type { Attendance, Presence } from './presence.ts';
import type { Entry } from './record.ts';
import type { Table } from './table.ts';

/** Something that the table does by itself, and when. */
export interface Duty {
  readonly at: number;
  run(): void;
}

// In milliseconds.
const BREATH = 350;
const DWELL_A_LINE = 400;
const LONGEST_DWELL = 4000;
const HOST_GRACE = 30_000;
/** The process that wrote last goes on; another steps in only if it does not. */
const UNDERSTUDY_DELAY = 1000;
const SECRET_DELAY = [3000, 10_000] as const;

interface Thought {
  readonly seat: Seat;
  readonly seq: number;
  /** Set when the thinking is over; with no answer if it failed. */
  result?: { readonly answer?: unknown };
}

/** Works out what a table must do next without being asked: bots' turns, timers, and standing in for the absent. */
export class Conductor {
  private readonly missingSince = new Map<Seat | 'host', number>();
  private attendedSince: number | undefined;
  private seenAt = 0;
  private secretAt = 0;
  private leading = true;
  private thought: Thought | undefined;

  constructor(
    private readonly limits: Limits,
    private readonly think: Think,
    /** Called when a duty arises of itself. */
    private readonly wake: () => void,
  ) {}

  note({ seating }: Table, { move, seating: reseated }: Entry, ours: boolean): void {
    this.leading = ours;
    if (reseated) this.secretAt = Date.now() + randomInt(...SECRET_DELAY) / seating.speed;
    if (move === undefined) return;
    const lines = move.lines?.filter(({ onlyFor }) => onlyFor === undefined).length ?? 0;
    this.seenAt = Date.now() + Math.min(LONGEST_DWELL, BREATH + DWELL_A_LINE * lines) / seating.speed;
  }

  next(table: Table, presence: Presence, here: Attendance): Duty | undefined {
    const now = Date.now();
    const play = table.live;
    const attended = play !== undefined && this.isAttended(table, presence);
    this.attendedSince = attended ? (this.attendedSince ?? now) : undefined;
    let first = this.hostDuty(table, presence, now);
    const consider = (duty: Duty | undefined): void => {
      if (duty && (first === undefined || duty.at < first.at)) first = duty;
    };
    if (play && table.hasDecisions) {
      for (const seat of table.seating.chairs.keys()) consider(this.seatDuty(table, seat, presence, here, now));
    }
    if (play && attended) consider(this.playDuty(table, play));
    return first;
  }

  /** Bots never play a game on while all its people are away from it. */
  private isAttended({ seating, hostPaced }: Table, { seats, spectators }: Presence): boolean {
    if (hostPaced) return seats.size + spectators > 0;
    return seating.chairs.some(({ away }, seat) => !away && seats.has(seat));
  }

  private missing(who: Seat | 'host', isMissing: boolean, now: number): number | undefined {
    if (!isMissing) this.missingSince.delete(who);
    else if (!this.missingSince.has(who)) this.missingSince.set(who, now);
    return this.missingSince.get(who);
  }

  private hostDuty(table: Table, presence: Presence, now: number): Duty | undefined {
    const { chairs, deputy, standIn } = table.seating;
    const present = presence.host
      ? []
      : chairs.flatMap(({ holder }, seat) => (holder && presence.seats.has(seat) ? holder : []));
    const since = this.missing('host', present.length > 0 && !(deputy && present.includes(deputy)), now);
    if (presence.host && deputy) return { at: 0, run: () => table.arrange({ deputy: undefined }) };
    if (since === undefined) return undefined;
    const grace = Math.min(HOST_GRACE, 1000 * (standIn ?? Number.POSITIVE_INFINITY));
    return { at: since + grace, run: () => table.arrange({ deputy: present[0] }) };
  }

  /** It looks only at who is connected, never at who must decide, so it betrays no secret. */
  private seatDuty(table: Table, seat: Seat, presence: Presence, here: Attendance, now: number): Duty | undefined {
    const { chairs, standIn } = table.seating;
    const { holder, away } = chairs[seat];
    const isMissing = this.attendedSince !== undefined && holder !== undefined && !away && !presence.seats.has(seat);
    const since = this.missing(seat, isMissing, now);
    if (away === 'gone' && here.seats.includes(seat)) return { at: 0, run: () => table.setAway(seat, undefined) };
    if (since === undefined || standIn === null) return undefined;
    return { at: since + 1000 * standIn, run: () => table.setAway(seat, 'gone') };
  }

  private playDuty(table: Table, play: Play): Duty | undefined {
    const { pending, ready, seats } = play.match;
    const at = this.seenAt + (this.leading ? 0 : UNDERSTUDY_DELAY);
    if (pending === undefined) return table.hostPaced ? undefined : { at, run: () => play.advance() };
    if (play.spent >= this.limits.answersPerTurn) return { at, run: () => play.playFor([...seats.keys()]) };
    // Were a stand-in to settle a secret decision the moment that it sat down, all would know whose it was.
    if (ready) return { at: play.secret ? Math.max(at, this.secretAt) : at, run: () => play.advance() };
    const { bot } = seats[pending.seat];
    return bot === undefined ? this.timerDuty(table, play, pending.seat) : this.thinkingDuty(play, pending.seat, at);
  }

  private timerDuty(table: Table, play: Play, seat: Seat): Duty | undefined {
    const { deadline, askedAt } = table;
    if (deadline === undefined || askedAt === undefined) return undefined;
    // Nobody loses a turn to time that passed while the server was down or the table empty.
    if ((this.attendedSince ?? 0) > (askedAt + deadline) / 2) return { at: 0, run: () => table.restartTimer() };
    return {
      at: deadline,
      run() {
        if (!play.secret) table.setAway(seat, 'idle');
        play.playFor([seat]);
      },
    };
  }

  private thinkingDuty(play: Play, seat: Seat, at: number): Duty | undefined {
    const seq = play.seqs[seat];
    if (this.thought?.seat !== seat || this.thought.seq !== seq) {
      return { at: this.leading ? 0 : at, run: () => this.startThinking(play, { seat, seq }) };
    }
    const { result } = this.thought;
    if (result === undefined) return undefined;
    return {
      at,
      run() {
        if (play.answer(seat, result.answer) !== undefined) play.playFor([seat]);
      },
    };
  }

  private startThinking({ match }: Play, thought: Thought): void {
    this.thought = thought;
    void this.think(match).then((answer) => {
      thought.result = { answer };
      this.wake();
    });
  }
}
