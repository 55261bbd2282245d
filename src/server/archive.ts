import * as z from 'zod';
import { readSave } from '../engine/save.ts';
import { checked } from '../engine/settings.ts';
import type { BaseSetup } from '../engine/types.ts';
import type { SomeGame } from './play.ts';
import { type Entry, type PlayRecord, recordAfter, type Seating, type TableRecord } from './record.ts';
import { hashOf, newTableId } from './secrets.ts';
import { EMPTIED, type Store } from './storage/store.ts';
import { Table } from './table.ts';

export interface Loaded {
  readonly table: Table;
  /** The last entry that it holds. */
  readonly seq: number;
  /** The last entry that its stored record holds. */
  readonly recordSeq: number;
  /** The length of the entries that were read on top of its stored record. */
  readonly logged: number;
}

/** Tables in and out of the store. */
export class Archive {
  /** Tables with the same setup share one copy, and with it all that the game compiles from it. */
  private readonly setups = new Map<string, WeakRef<BaseSetup>>();
  private readonly forgotten = new FinalizationRegistry<string>((hash) => {
    if (this.setups.get(hash)?.deref() === undefined) this.setups.delete(hash);
  });

  constructor(
    readonly store: Store,
    readonly loadGame: (id: string) => Promise<SomeGame>,
  ) {}

  async create(game: SomeGame, setup: BaseSetup, seating: Seating): Promise<string> {
    const id = newTableId();
    const body = JSON.stringify(setup);
    const record: TableRecord = { seating, chat: [] };
    await this.store.create({ id, game: game.id, setup: hashOf(game.id + body), record: JSON.stringify(record) }, body);
    return id;
  }

  /** An entry that has been emptied, because the stored record holds it, is undefined. */
  async entriesAfter(id: string, seq: number): Promise<(Entry | undefined)[]> {
    return (await this.store.entriesAfter(id, seq)).map((body) => (body === EMPTIED ? undefined : JSON.parse(body)));
  }

  /** Throws an `InputError` if the game is stored but cannot go on. */
  async load(id: string): Promise<Loaded | undefined> {
    const row = await this.store.table(id);
    if (row === undefined) return undefined;
    const game = await this.loadGame(row.game);
    const setup = await this.setup(game, row.setup);
    const bodies = await this.store.entriesAfter(id, row.seq);
    // Another process has just stored a later record.
    if (bodies.includes(EMPTIED) && (await this.store.table(id))?.seq !== row.seq) return this.load(id);
    const record = recordAfter(
      JSON.parse(row.record),
      bodies.map((body) => JSON.parse(body)),
    );
    const play = record.play && checkedPlay(game, setup, record.seating, record.play);
    const logged = bodies.reduce((sum, body) => sum + body.length, 0);
    return {
      table: new Table(game, setup, { ...record, play }),
      seq: row.seq + bodies.length,
      recordSeq: row.seq,
      logged,
    };
  }

  private async setup(game: SomeGame, hash: string): Promise<BaseSetup> {
    const known = (): BaseSetup | undefined => this.setups.get(hash)?.deref();
    const stored = known() ?? JSON.parse(await this.store.setup(hash));
    // Another table may have read it meanwhile.
    const setup = known() ?? checked(game.setups.schema, stored);
    if (known() === undefined) this.forgotten.register(setup, hash);
    this.setups.set(hash, new WeakRef(setup));
    return setup;
  }
}

/** A stored game is read as a save is, so that whatever lets old saves open lets old tables open too. */
function checkedPlay(game: SomeGame, setup: BaseSetup, { chairs }: Seating, play: PlayRecord): PlayRecord {
  // The setup has been checked, and a checked copy would be compiled all over again.
  const trusting = { ...game, setups: { ...game.setups, schema: z.custom<BaseSetup>() } };
  const save = readSave(trusting, { ...play.save, setup, seats: chairs });
  return { ...play, save, undoPoints: save.rulesVersion === game.version ? play.undoPoints : [] };
}
