import { randomUUID } from 'node:crypto';
import { tableIdSchema } from '../protocol/requests.ts';
import type { Attendance } from './presence.ts';
import { Room, type Services } from './room.ts';

interface Lease {
  readonly loading: Promise<Room | undefined>;
  room?: Room;
  users: number;
  idle?: NodeJS.Timeout;
}

/** What one process tells the others of who is connected to it. */
interface Bulletin {
  readonly process: string;
  readonly table: string;
  readonly here: Attendance;
}

const BEAT_MS = 10_000;

/** The tables that are in memory. One is loaded when it is first wanted, and let go once it has been idle. */
export class Rooms {
  private readonly leases = new Map<string, Lease>();
  private readonly process = randomUUID();
  private readonly services: Services;
  private beats: NodeJS.Timeout | undefined;

  constructor(services: Omit<Services, 'announce'>) {
    this.services = { ...services, announce: (table, here) => this.announce({ process: this.process, table, here }) };
  }

  get size(): number {
    return this.leases.size;
  }

  /** Joins the other processes that share the database, if it is one that can be shared. */
  async listen(): Promise<void> {
    const { peers } = this.services.archive.store;
    if (peers === undefined) return;
    await peers.listen({
      entry: (table, seq) => this.tell(table, (room) => room.notice(seq)),
      gap: () => this.each((room) => room.notice(Number.POSITIVE_INFINITY)),
      told: (text) => {
        const { process, table, here }: Bulletin = JSON.parse(text);
        if (process !== this.process) this.tell(table, (room) => room.hear(process, here));
      },
    });
    this.beats = setInterval(() => this.each((room) => room.beat()), BEAT_MS);
  }

  /** Keeps the table in memory until `use` has finished with it. It is given none if there is no such table. */
  async with<T>(id: string, use: (room: Room | undefined) => Promise<T>): Promise<T> {
    if (!tableIdSchema.safeParse(id).success) return use(undefined);
    const lease = this.leases.get(id) ?? this.load(id);
    lease.users++;
    clearTimeout(lease.idle);
    try {
      lease.room = await lease.loading;
      return await use(lease.room);
    } finally {
      if (--lease.users === 0) this.release(id, lease);
    }
  }

  async close(): Promise<void> {
    clearInterval(this.beats);
    await Promise.all([...this.leases.values()].map(({ room }) => room?.close()));
  }

  private load(id: string): Lease {
    const loading = this.services.archive.load(id).then((loaded) => loaded && new Room(id, loaded, this.services));
    const lease = { loading, users: 0 };
    this.leases.set(id, lease);
    return lease;
  }

  private release(id: string, lease: Lease): void {
    const unload = (): void => {
      this.leases.delete(id);
      void lease.room?.close();
    };
    if (lease.room === undefined) unload();
    else lease.idle = setTimeout(unload, 1000 * this.services.limits.idleSeconds).unref();
  }

  private tell(id: string, act: (room: Room) => void): void {
    const room = this.leases.get(id)?.room;
    if (room) act(room);
  }

  private each(act: (room: Room) => void): void {
    for (const id of this.leases.keys()) this.tell(id, act);
  }

  /** One that is lost is made good by the next beat. */
  private announce(bulletin: Bulletin): void {
    this.services.archive.store.peers?.tell(JSON.stringify(bulletin)).catch(() => {});
  }
}
