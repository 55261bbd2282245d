import type { Frame } from '../../engine/frame.ts';
import type { Game } from '../../engine/game.ts';
import { MOST_LINES, MOST_MOMENTS } from '../../engine/history.ts';
import { sameJson } from '../../engine/json.ts';
import type { Occupant } from '../../engine/save.ts';
import type { SourceFile } from '../../engine/source-file.ts';
import type { BaseSetup, GameTypes } from '../../engine/types.ts';
import type { Picture, ServerMessage } from '../../protocol/messages.ts';
import type { TableState } from '../../protocol/table-state.ts';
import { Feed, type Session, type Timeline, type Update } from '../session/session.ts';
import type { Link } from './link.ts';
import { callApi } from './served.ts';

const RETRY_MS = 500;

function seatsIn({ table }: Picture): Occupant[] {
  return table.seats.map(({ name, bot }) => ({ name, bot }));
}

/** A game on the server, as the screens of local play see it. Make one once the game has begun. */
export class OnlineSession implements Session<GameTypes> {
  readonly setup: BaseSetup;
  readonly feed: Feed<GameTypes>;
  private table: TableState;
  private timeline: Timeline<GameTypes> = [];

  constructor(
    readonly game: Game<GameTypes>,
    private readonly link: Link,
    table: TableState,
    frame: Frame<GameTypes>,
  ) {
    const { setup, picture, lines } = table;
    this.setup = setup;
    this.table = table;
    this.feed = new Feed({ seats: seatsIn(picture), viewer: picture.seat, frame, lines, ready: picture.ready });
  }

  /** Follows the link until the returned function is called. */
  follow(): () => void {
    this.hear();
    this.fetchTimeline();
    return this.link.subscribe((message) => message && this.hear(message));
  }

  async answer(answer: unknown): Promise<string | undefined> {
    const { seq = 0 } = this.table.picture;
    const { refusal } = await this.link.send({ type: 'answer', seq, answer });
    // The question may have been settled by this very answer, just before a connection dropped.
    return this.table.picture.seq === seq ? refusal : undefined;
  }

  get undo(): (() => void) | undefined {
    if (this.table.picture.seat === undefined) return undefined;
    return () => void this.link.send({ type: 'undo', seq: this.table.picture.seq ?? 0 });
  }

  get hint(): (() => Promise<unknown>) | undefined {
    if (this.table.picture.seat === undefined) return undefined;
    return async () => (await this.link.send({ type: 'hint' })).result;
  }

  get advance(): ((turns: number) => Promise<void>) | undefined {
    if (this.table.picture.ready === undefined) return undefined;
    return async (turns) => {
      const wanted = Number.isFinite(turns) ? Math.min(turns, MOST_LINES) : null;
      const { refusal } = await this.link.send({ type: 'advance', turns: wanted });
      // The screen asks for more only when it is given a frame.
      if (refusal) setTimeout(() => this.publish({ frame: { ...this.feed.current.frame } }), RETRY_MS);
    };
  }

  get save(): (() => Promise<SourceFile>) | undefined {
    if (this.table.picture.frame?.outcome === undefined) return undefined;
    const { id } = this.link;
    return async () => ({ name: `${this.game.id}-${id}.json`, text: await callApi(`tables/${id}/save`) });
  }

  /** Each update resets a form that is being filled in, so chat, presence and reconnecting publish none. */
  private hear(message?: ServerMessage): void {
    const before = this.table;
    this.table = this.link.state.table ?? before;
    const { picture } = this.table;
    const { frame, seat: viewer, ready } = picture;
    const shown = this.feed.current;
    const jump = message?.type !== 'update';
    const lines = jump ? this.table.lines : (message.lines ?? []);
    const seats = seatsIn(picture);
    const same =
      picture.seq === before.picture.seq &&
      sameJson([frame, viewer, ready, seats], [shown.frame, shown.viewer, shown.ready, shown.seats]);
    if (frame === undefined || (same && (jump || lines.length === 0))) return;
    if (jump || (frame.outcome && !shown.frame.outcome)) this.fetchTimeline();
    const timeline = frame.turn === shown.frame.turn ? undefined : this.extendTimeline(frame);
    this.publish({
      seats: sameJson(seats, shown.seats) ? shown.seats : seats,
      viewer,
      frame,
      lines,
      jump,
      ready,
      timeline,
    });
  }

  private publish(changes: Partial<Update<GameTypes>>): void {
    this.feed.publish({ ...this.feed.current, lines: [], jump: false, ...changes });
  }

  /** The server's is many views, so it is fetched seldom and carried on from the frames in between. */
  private extendTimeline({ turn, view }: Frame<GameTypes>): Timeline<GameTypes> {
    const spacing = turn / (2 * MOST_MOMENTS);
    let last = Number.NEGATIVE_INFINITY;
    const spaced = this.timeline.filter((moment) => {
      const kept = moment.turn < turn && moment.turn - last >= spacing;
      if (kept) last = moment.turn;
      return kept;
    });
    this.timeline = [...spaced, { turn, view }];
    return this.timeline;
  }

  private fetchTimeline(): void {
    void this.link.send({ type: 'timeline' }).then(({ result }) => {
      if (result === undefined) return;
      this.timeline = result as Timeline<GameTypes>;
      this.publish({ timeline: this.timeline });
    });
  }
}
