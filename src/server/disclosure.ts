import type { Frame } from '../engine/frame.ts';
import { type LogLine, linesFor, MOST_LINES } from '../engine/history.ts';
import type { GameTypes, Seat } from '../engine/types.ts';
import {
  type ChatLine,
  MOST_CHAT,
  type Picture,
  type TableInfo,
  type Update,
  type Welcome,
} from '../protocol/messages.ts';
import { diff } from '../protocol/patch.ts';
import { appended } from '../protocol/table-state.ts';
import { linesText, property } from './json-text.ts';
import type { Presence } from './presence.ts';
import type { Entry, Seating } from './record.ts';
import { isHost, isOpen, seatOf } from './seating.ts';
import type { Table } from './table.ts';

// All that a socket is told of a table is made in this file.

/** A picture but for its view, which is large and often the same for all. */
export type Sketch = Omit<Picture, 'frame'> & { readonly frame?: Omit<Frame<GameTypes>, 'view'> };

/** By seat, or under undefined what a spectator sees. */
export type Views = Map<Seat | undefined, unknown>;

export function infoOf(seating: Seating, presence: Presence, hostPaced: boolean): TableInfo {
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

export function pictureOf(table: Table, info: TableInfo, key: string): Sketch {
  const seat = seatOf(table.seating, key);
  const host = isHost(table.seating, key);
  const frame = table.play?.frame(seat);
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

export function welcomeOf({ game, setup, play, chat }: Table, sketch: Sketch, view: unknown, token?: string): Welcome {
  const picture = { ...sketch, frame: sketch.frame && { ...sketch.frame, view } };
  const lines = play?.match.lines(sketch.seat) ?? [];
  return { type: 'welcome', token, game: game.id, setup, now: Date.now(), picture, lines, chat };
}

/** What some entries changed of views, log and chat, worked out once for all who may know the same. */
export class News {
  readonly views: Views = new Map();
  private readonly texts = new Map<Seat | undefined, string>();
  private readonly lines: readonly LogLine<GameTypes>[];
  private readonly secret: boolean;
  private readonly chat: string | undefined;

  constructor(
    private readonly table: Table,
    entries: readonly Entry[],
    private readonly earlier: Views,
  ) {
    let lines: readonly LogLine<GameTypes>[] = [];
    let chat: readonly ChatLine[] = [];
    for (const { move, said } of entries) {
      if (move?.lines) lines = lines.length === 0 ? move.lines : appended(lines, move.lines, MOST_LINES);
      if (said) chat = appended(chat, [said], MOST_CHAT);
    }
    this.lines = lines;
    this.secret = lines.some(({ onlyFor }) => onlyFor !== undefined);
    this.chat = chat.length > 0 ? JSON.stringify(chat) : undefined;
  }

  viewFor(seat: Seat | undefined): unknown {
    const { game, play } = this.table;
    const eye = this.eyeOf(seat);
    if (!this.views.has(eye)) this.views.set(eye, play && game.rules.view(play.match.state, eye));
    return this.views.get(eye);
  }

  /** Properties of an update, as JSON; empty when there is no news. */
  for(seat: Seat | undefined): string {
    const reader = this.secret ? seat : this.eyeOf(seat);
    let text = this.texts.get(reader);
    if (text === undefined) {
      const lines = this.secret ? linesFor(this.lines, seat) : this.lines;
      // Joined, the pieces are copied once and not again for each viewer.
      text = [
        property<Update>('view', diff(this.earlier.get(this.eyeOf(seat)), this.viewFor(seat))),
        property<Update>('lines', lines.length > 0 ? linesText(lines) : undefined),
        property<Update>('chat', this.chat),
      ].join('');
      this.texts.set(reader, text);
    }
    return text;
  }

  private eyeOf(seat: Seat | undefined): Seat | undefined {
    return this.table.game.hiddenHands ? seat : undefined;
  }
}
