import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import type { Checkpoint } from '../engine/history.ts';
import type { GameTypes } from '../engine/types.ts';
import type { Request } from '../protocol/requests.ts';
import type { Archive, Loaded } from './archive.ts';
import { Audience, type Settled, type Viewer } from './audience.ts';
import type { Think } from './bots.ts';
import { Conductor, type Duty } from './conductor.ts';
import type { Limits } from './limits.ts';
import type { Attendance } from './presence.ts';
import { type Entry, entryText, recordAfter } from './record.ts';
import { handle, type Reply } from './requests.ts';
import { isHost, reseated, seatOf } from './seating.ts';
import { BULKY_ENTRY } from './storage/store.ts';
import { Table } from './table.ts';

export interface Services {
  readonly archive: Archive;
  readonly limits: Limits;
  readonly think: Think;
  readonly log: FastifyBaseLogger;
  announce(table: string, here: Attendance): void;
}

type Sender = Omit<Settled, 'reply'>;

const MOST_RACES = 20;
const RETRY_MS = 3000;
/** A table that has held the thread for longer than this rests for several times as long. */
const HEAVY_MS = 8;
const REST_FACTOR = 4;
/** A record is stored when the log has grown by this much, or by more as the record does, so its cost stays level. */
const LOG_BETWEEN_RECORDS = 2 ** 18;
const LOG_PER_RECORD_BYTE = 4;

/**
 * A table while it is in memory. It does one thing at a time, and shows nobody a change until that is stored. When a
 * change is not stored, for a fault or because another process wrote first, the table is read again.
 */
export class Room {
  private table: Table;
  private seq: number;
  private logged: number;
  /** The first entry since the stored record that may be bulky. */
  private firstBulky: number | undefined;
  private recordSize = 0;
  /** The latest in the log, if this room wrote it. One that was read may have been given defaults. */
  private checkpoint: Checkpoint<GameTypes> | undefined;
  /** The table in memory may hold something that the store does not. */
  private dirty = false;
  private queue: Promise<unknown> = Promise.resolve();
  private restUntil = 0;
  private timer: NodeJS.Timeout | undefined;
  private closed = false;
  private readonly audience: Audience;
  private readonly conductor: Conductor;

  constructor(
    readonly id: string,
    loaded: Loaded,
    private readonly services: Services,
  ) {
    this.table = loaded.table;
    this.seq = loaded.seq;
    this.logged = loaded.logged;
    this.firstBulky = loaded.logged > BULKY_ENTRY ? loaded.recordSeq + 1 : undefined;
    this.audience = new Audience((here) => services.announce(id, here));
    this.conductor = new Conductor(services.limits, services.think, () => this.doDuty());
  }

  /** Resolves to false if the table is full of spectators. */
  join(viewer: Viewer): Promise<boolean | undefined> {
    return this.inTurn(async () => {
      // The viewer may have seen later entries through another process.
      await this.catchUp();
      const { seating } = this.table;
      const belongs = isHost(seating, viewer.key) || seatOf(seating, viewer.key) !== undefined;
      if (!belongs && this.audience.size >= this.services.limits.socketsPerTable) return false;
      this.audience.add(viewer);
      this.show([]);
      return true;
    });
  }

  leave(viewer: Viewer): void {
    void this.inTurn(async () => {
      this.audience.remove(viewer);
      await this.change(() => ({}));
    });
  }

  /** Resolves to true once the viewer has been sent the reply. */
  request(viewer: Viewer, request: Exclude<Request, { type: 'ping' }>): Promise<boolean | undefined> {
    const { limits } = this.services;
    const sender = { viewer, id: request.id };
    return this.inTurn(() => {
      if (request.type === 'rematch') return this.rematch(sender);
      const { key } = viewer;
      return this.change((table) => handle({ table, key, presence: this.audience.presence, limits }, request), sender);
    });
  }

  /** Reads something of the table as it is stored. */
  read<T>(from: (table: Table) => T): Promise<T | undefined> {
    return this.inTurn(async () => {
      await this.catchUp();
      return from(this.table);
    });
  }

  /** Another process may have written up to this entry. */
  notice(seq: number): void {
    if (seq > this.seq) void this.inTurn(async () => seq > this.seq && this.catchUp());
  }

  hear(process: string, attendance: Attendance): void {
    if (this.audience.hear(process, attendance)) this.refresh();
  }

  beat(): void {
    if (this.audience.beat()) this.refresh();
  }

  /** Finishes what it was asked, and starts nothing more. */
  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await this.queue;
  }

  /** Resolves to undefined if the job fails. */
  private inTurn<T>(job: () => Promise<T>): Promise<T | undefined> {
    const done = this.queue.then(job).catch((error) => {
      this.services.log.error({ err: error, table: this.id }, 'a table failed');
      this.wakeIn(RETRY_MS);
      return undefined;
    });
    this.queue = done;
    return done;
  }

  private async change(act: (table: Table) => Reply, sender?: Sender): Promise<boolean> {
    const rest = this.restUntil - performance.now();
    if (rest > 0) await sleep(rest);
    for (let race = 0; race < MOST_RACES; race++) {
      if (this.dirty) await this.catchUp();
      this.dirty = true;
      const began = performance.now();
      const reply = act(this.table);
      const entry = this.table.takeEntry();
      const took = performance.now() - began;
      if (took > HEAVY_MS) this.restUntil = began + took * (1 + REST_FACTOR);
      if (entry && !(await this.append(entry))) continue;
      this.dirty = false;
      this.show(entry ? [entry] : [], sender && { viewer: sender.viewer, id: sender.id, reply });
      const due = this.logged > Math.max(LOG_BETWEEN_RECORDS, LOG_PER_RECORD_BYTE * this.recordSize);
      if (entry && due) this.keepRecord();
      return true;
    }
    throw new Error('Other processes kept writing first.');
  }

  private async append(entry: Entry): Promise<boolean> {
    const body = entryText(entry, this.checkpoint);
    if (!(await this.services.archive.store.append(this.id, this.seq + 1, body))) return false;
    this.seq++;
    this.checkpoint = entry.move?.checkpoint ?? this.checkpoint;
    this.logged += body.length;
    if (body.length > BULKY_ENTRY) this.firstBulky ??= this.seq;
    this.conductor.note(this.table, entry, true);
    return true;
  }

  private keepRecord(): void {
    const { archive, log } = this.services;
    const record = JSON.stringify(this.table.record());
    this.logged = 0;
    this.recordSize = record.length;
    const kept = archive.store.keepRecord(this.id, this.seq, record, this.firstBulky);
    this.firstBulky = undefined;
    this.queue = Promise.all([
      this.queue,
      kept.catch((err) => log.warn({ err, table: this.id }, 'a record was not stored')),
    ]);
  }

  private async catchUp(): Promise<void> {
    const { archive } = this.services;
    const loaded = this.dirty ? await archive.load(this.id) : undefined;
    if (this.dirty && loaded === undefined) throw new Error('The table is no longer stored.');
    const stored = (await archive.entriesAfter(this.id, this.seq)).slice(0, loaded && loaded.seq - this.seq);
    const missed = stored.filter((entry) => entry !== undefined);
    if (loaded === undefined && stored.length === 0) return;
    this.dirty = true;
    this.checkpoint = undefined;
    const { game, setup } = this.table;
    const foreign = missed.some(({ move }) => move && move.rules !== game.version);
    if (loaded === undefined && (foreign || missed.length < stored.length)) return this.catchUp();
    this.table = loaded?.table ?? new Table(game, setup, recordAfter(this.table.record(), missed));
    if (stored.length > 0) this.firstBulky ??= this.seq + 1;
    this.seq += stored.length;
    this.dirty = false;
    for (const entry of missed) this.conductor.note(this.table, entry, false);
    this.show(missed);
  }

  private async rematch(sender: Sender): Promise<boolean> {
    await this.catchUp();
    const { game, setup, seating, play } = this.table;
    const { key } = sender.viewer;
    let refusal: string | undefined;
    if (play?.match.outcome === undefined) refusal = 'The game is not over yet.';
    if (!isHost(seating, key) && seatOf(seating, key) === undefined) refusal = 'Only a player can ask for a rematch.';
    if (refusal) return this.change(() => ({ refusal }), sender);
    const made = seating.rematch ?? (await this.services.archive.create(game, setup, reseated(seating)));
    return this.change((table) => {
      if (table.seating.rematch === undefined) table.arrange({ rematch: made });
      return { result: table.seating.rematch };
    }, sender);
  }

  private show(entries: readonly Entry[], settled?: Settled): void {
    this.audience.show(this.table, entries, settled);
    const duty = this.nextDuty();
    this.wakeIn(duty && duty.at - Date.now());
  }

  private refresh(): void {
    void this.inTurn(() => this.change(() => ({})));
  }

  /** A process with no viewers of its own leaves the table to those that have some. */
  private nextDuty(): Duty | undefined {
    const { presence, here, size } = this.audience;
    const duty = this.conductor.next(this.table, presence, here);
    return size > 0 ? duty : undefined;
  }

  private wakeIn(milliseconds: number | undefined): void {
    clearTimeout(this.timer);
    if (milliseconds === undefined || this.closed) return;
    this.timer = setTimeout(() => this.doDuty(), Math.max(0, Math.ceil(milliseconds)));
  }

  private doDuty(): void {
    if (this.closed) return;
    void this.inTurn(() =>
      this.change(() => {
        const duty = this.nextDuty();
        if (duty && duty.at <= Date.now()) duty.run();
        return {};
      }),
    );
  }
}
