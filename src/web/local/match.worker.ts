import '../no-eval.ts';
import { expose } from 'comlink';
import { readSave } from '../../engine/save.ts';
import type { GameTypes, Seat } from '../../engine/types.ts';
import { openGame } from '../open-game.ts';
import type { Update } from '../session/session.ts';
import { Autosave, type SaveStatus } from './autosave.ts';
import { Host } from './host.ts';
import { storedGame } from './storage.ts';

export interface Report {
  readonly update: Update<GameTypes>;
  readonly saved: SaveStatus;
}

let host: Host<GameTypes>;
let autosave: Autosave<GameTypes>;

/** The game is stored before a person sees what they must answer, so a reload never takes back a roll. */
async function report(answered = false): Promise<Report> {
  const update = host.update();
  if (answered || host.resting) await autosave.now();
  else autosave.soon();
  return { update, saved: autosave.status };
}

const matchWorker = {
  async open(id: string) {
    const stored = await storedGame(id);
    const game = await openGame(stored.game);
    const save = readSave(game, JSON.parse(stored.save));
    host = new Host(game, save);
    autosave = new Autosave(stored, () => host.save());
    return { game: game.id, setup: save.setup, update: host.update(), notices: host.notices };
  },
  async answer(input: unknown): Promise<Report | string> {
    return host.answer(input) ?? report(true);
  },
  undo(): Promise<Report> {
    host.undo();
    return report(true);
  },
  claim(seat: Seat): Report {
    host.claim(seat);
    return { update: host.update(), saved: autosave.status };
  },
  advance(turns: number): Promise<Report> {
    host.advance(turns);
    return report();
  },
  save: (): string => JSON.stringify(host.save()),
  flush: (): Promise<void> | undefined => autosave?.flush(),
};

export type MatchWorker = typeof matchWorker;

expose(matchWorker);
