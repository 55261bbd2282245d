import { sameJson } from '../engine/json.ts';
import type { TableInfo, Update } from '../protocol/messages.ts';
import { diff } from '../protocol/patch.ts';
import { infoOf, News, pictureOf, type Sketch, type Views, welcomeOf } from './disclosure.ts';
import { property } from './json-text.ts';
import { type Attendance, attendanceOf, NOBODY, type Presence, presenceOf } from './presence.ts';
import type { Entry, Seating } from './record.ts';
import type { Reply } from './requests.ts';
import type { Table } from './table.ts';

export interface Viewer {
  /** The hash of its token. */
  readonly key: string;
  /** The token itself, for a client that came without one. */
  readonly newToken?: string;
  send(text: string): void;
}

export interface Settled {
  readonly reply: Reply;
  readonly viewer: Viewer;
  readonly id: number;
}

/** Another process that says nothing for this long has died. */
const TRUST_MS = 25_000;

function replyText({ id, reply: { refusal, result } }: Settled): string {
  const ack = property<Update>('ack', String(id));
  if (refusal !== undefined) return ack + property<Update>('refusal', JSON.stringify(refusal));
  return result === undefined ? ack : ack + property<Update>('result', JSON.stringify(result));
}

/** Those who are connected to a table. One for whom nothing has changed is sent nothing, so silence keeps secrets. */
export class Audience {
  presence: Presence = presenceOf([]);
  /** Those connected to this process. */
  here: Attendance = NOBODY;
  private readonly shown = new Map<Viewer, Sketch | undefined>();
  private views: Views = new Map();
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
    const news = new News(table, entries, this.views);
    this.views = news.views;
    for (const [viewer, before] of this.shown) {
      const picture = pictureOf(table, info, viewer.key);
      const reply = settled?.viewer === viewer ? replyText(settled) : '';
      let changes = '';
      this.shown.set(viewer, picture);
      if (before === undefined || before.seat !== picture.seat) {
        const token = before === undefined ? viewer.newToken : undefined;
        viewer.send(JSON.stringify(welcomeOf(table, picture, news.viewFor(picture.seat), token)));
      } else changes = property<Update>('patch', diff(before, picture)) + news.for(picture.seat);
      if (reply !== '' || changes !== '') viewer.send(`{"type":"update"${reply}${changes}}`);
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
}
