import '../no-eval.ts';
import { expose, proxy } from 'comlink';
import { readSave } from '../../engine/save.ts';
import type { GameTypes, Seat } from '../../engine/types.ts';
import { openGame } from '../open-game.ts';
import type { Update } from '../session/session.ts';
import { Autosave, type SaveStatus } from './autosave.ts';
import { Host } from './host.ts';
import { Projector } from './projector.ts';
import { storedGames, storeGame } from './storage.ts';

export interface Report {
  readonly update: Update<GameTypes>;
  readonly saved: SaveStatus;
}

async function load(id: string) {
  const stored = await storedGames.get(id);
  const game = await openGame(stored.game);
  return { stored, game, save: readSave(game, JSON.parse(stored.save)) };
}

async function play(id: string) {
  const { stored, game, save } = await load(id);
  const host = new Host(game, save, stored.undoable);
  const autosave = new Autosave(stored, (slot) => storeGame(host.save(), slot, host.undoable()));
  const report = (): Report => ({ update: host.update(), saved: autosave.status });
  /** The game is stored before a person sees what they must answer, so a reload never takes back a roll. */
  const storedReport = (): Promise<Report> => autosave.now().then(report);
  return proxy({
    open: () => ({ game: game.id, setup: save.setup, update: host.update(), notices: host.notices }),
    answer: (input: unknown) => host.answer(input) ?? storedReport(),
    hint: () => host.hint(),
    undo() {
      host.undo();
      return storedReport();
    },
    claim(seat: Seat) {
      host.claim(seat);
      return report();
    },
    async advance(turns: number) {
      await host.advance(turns);
      if (!host.ready) return storedReport();
      autosave.soon();
      return report();
    },
    save: () => JSON.stringify(host.save()),
    flush: () => autosave.flush(),
  });
}

async function replay(id: string) {
  const { game, save } = await load(id);
  const projector = new Projector(game, save);
  const { lastTurn, exact } = projector.replay;
  return proxy({
    open: () => ({ game: game.id, setup: save.setup, update: projector.seek(0), lastTurn, exact }),
    seek: (turn: number) => projector.seek(turn),
    advance: (turns: number) => projector.advance(turns),
  });
}

const matchWorker = { play, replay };
export type MatchWorker = typeof matchWorker;

expose(matchWorker);
