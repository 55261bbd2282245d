import { linesFor, MOST_LINES } from '../engine/history.ts';
import { sameJson } from '../engine/json.ts';
import type { Seat } from '../engine/types.ts';
import type { Picture, ServerMessage, TableInfo, Update } from '../protocol/messages.ts';
import { diff } from '../protocol/patch.ts';
import { type Attendance, attendanceOf, NOBODY, type Presence, presenceOf } from './presence.ts';
import type { Entry, Seating } from './record.ts';
import type { Reply } from './requests.ts';
import { isHost, isOpen, seatOf } from './seating.ts';
import type { Table } from './table.ts';

export interface Viewer {
  /** The hash of its token. */
  readonly key: string;
  /** The token itself, for a client that came without one. */
  readonly newToken?: string;
  send(message: ServerMessage): void;
}

export interface Settled extends Reply {
  readonly viewer: Viewer;
  readonly id: number;
}

/** Another process that says nothing for this long has died. */
const TRUST_MS = 25_000;

function infoOf(seating: Seating, presence: Presence, hostPaced: boolean): TableInfo {
  const { chairs, timer, standIn, speed, rematch } = seating;
  const seats = chairs.map((chair, seat) => ({
    name: chair.name,
    bot: chair.bot,
    open: isOpen(chair) || undefined,
    present: chair.holder === undefined ? undefined : presence.seats.has(seat),
    away: chair.away && true,
    host: (chair.holder !== undefined && isHost(seating, chair.holder)) || undefined,
  }));
  return { seats, spectators: presence.spectators, timer, standIn, speed, hostPaced, rematch };
}

/**
 * Those who are connected to a table. All that leaves the server about a table is made here, and a viewer for whom
 * nothing has changed is sent nothing.
 */
export class Audience {
  presence: Presence = presenceOf([]);
  /** Those connected to this process. */
  here: Attendance = NOBODY;
  private readonly shown = new Map<Viewer, Picture | undefined>();
  private readonly elsewhere = new Map<string, { attendance: Attendance; heardAt: number }>();
  private counted: Seating | undefined;
  private info: TableInfo | undefined;

  constructor(private readonly announce: (here: Attendance) => void) {}

  get size(): number {
    return this.shown.size;
  }

  add(viewer: Viewer): void {
    this.shown.set(viewer, undefined);
    this.counted = undefined;
  }

  remove(viewer: Viewer): void {
    if (this.shown.delete(viewer)) this.counted = undefined;
  }

  /** Returns whether this is news. */
  hear(process: string, attendance: Attendance): boolean {
    const known = this.elsewhere.get(process);
    if (known === undefined) this.announce(this.here);
    this.elsewhere.set(process, { attendance, heardAt: Date.now() });
    if (sameJson(known?.attendance, attendance)) return false;
    this.counted = undefined;
    return true;
  }

  /** Tells the other processes that this one lives. Returns whether one of them has fallen silent. */
  beat(): boolean {
    if (this.size > 0) this.announce(this.here);
    const silent = [...this.elsewhere].filter(([, { heardAt }]) => Date.now() - heardAt > TRUST_MS);
    for (const [process] of silent) this.elsewhere.delete(process);
    if (silent.length > 0) this.counted = undefined;
    return silent.length > 0;
  }

  /** Brings every viewer up to the table as it stands, which must be as it is stored. */
  show(table: Table, entries: readonly Entry[], settled?: Settled): void {
    const info = this.infoFor(table);
    const told = entries.flatMap(({ move }) => move?.lines ?? []).slice(-MOST_LINES);
    const said = entries.flatMap((entry) => entry.said ?? []);
    let watched: Picture['frame'];
    for (const [viewer, before] of this.shown) {
      const seat = seatOf(table.seating, viewer.key);
      const frame = (seat === undefined && watched) || table.play?.frame(seat);
      if (seat === undefined) watched = frame;
      const picture = this.picture(table, info, viewer, seat, frame);
      const own = settled?.viewer === viewer ? settled : undefined;
      const reply: Update = { type: 'update', ack: own?.id, refusal: own?.refusal, result: own?.result };
      this.shown.set(viewer, picture);
      if (before === undefined || before.seat !== seat) {
        this.welcome(table, viewer, picture, before === undefined);
        if (own) viewer.send(reply);
        continue;
      }
      const patch = diff(before, picture);
      const lines = linesFor(told, seat);
      if (own || patch || lines.length > 0 || said.length > 0) {
        viewer.send({
          ...reply,
          patch,
          lines: lines.length > 0 ? lines : undefined,
          chat: said.length > 0 ? said : undefined,
        });
      }
    }
  }

  private infoFor({ seating, hostPaced }: Table): TableInfo {
    if (this.counted === seating && this.info?.hostPaced === hostPaced) return this.info;
    const here = attendanceOf(
      seating,
      [...this.shown.keys()].map(({ key }) => key),
    );
    if (!sameJson(here, this.here)) this.announce(here);
    this.here = here;
    this.presence = presenceOf([here, ...[...this.elsewhere.values()].map(({ attendance }) => attendance)]);
    this.counted = seating;
    this.info = infoOf(seating, this.presence, hostPaced);
    return this.info;
  }

  private picture(
    table: Table,
    info: TableInfo,
    { key }: Viewer,
    seat: Seat | undefined,
    frame: Picture['frame'],
  ): Picture {
    const host = isHost(table.seating, key);
    return {
      table: info,
      seat,
      host,
      frame,
      ready: host && info.hostPaced ? table.live?.match.pending === undefined : undefined,
      seq: seat === undefined ? undefined : table.play?.seqs[seat],
      deadline: frame?.waitingFor === undefined ? undefined : table.deadline,
    };
  }

  private welcome({ game, setup, play, chat }: Table, viewer: Viewer, picture: Picture, first: boolean): void {
    // The events are for acting out what happens live.
    const lines = (play?.match.lines(picture.seat) ?? []).map(({ turn, text, onlyFor }) => ({ turn, text, onlyFor }));
    const token = first ? viewer.newToken : undefined;
    viewer.send({ type: 'welcome', token, game: game.id, setup, now: Date.now(), picture, lines, chat });
  }
}
