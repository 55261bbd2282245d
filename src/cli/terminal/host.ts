import type { Game } from '../../engine/game.ts';
import { InputError } from '../../engine/problems.ts';
import type { GameTypes } from '../../engine/types.ts';
import { figure } from '../../lab/figures.ts';
import { isUsersBot } from '../../lab/thinker.ts';
import { Advisers } from '../../runners/advisers.ts';
import type { GameSource } from '../../runners/game-source.ts';
import { commandLine } from '../command-line.ts';
import { plainText } from '../plain-text.ts';
import type { Front } from './front.ts';
import { Quit } from './screen.ts';
import { Session, type SessionOptions } from './session.ts';
import type { Farewell } from './with-front.ts';

/** The options that `play` and `resume` share. */
export interface SittingOptions {
  readonly game?: string;
  readonly seats?: readonly string[];
  /** False for `--no-save`. */
  readonly save?: string | false;
  readonly maxTurns?: number;
}

export interface Hosting<G extends GameTypes> extends Pick<SessionOptions<G>, 'open' | 'earlier' | 'file'> {
  readonly source: GameSource;
  readonly options: SittingOptions;
}

function howToReturn<G extends GameTypes>({ match, autosave }: Session<G>, options: SittingOptions): string[] {
  const path = autosave?.path;
  if (path === undefined) return [];
  const words = [path, ...(options.game === undefined ? [] : ['--game', options.game])];
  if (match.outcome) return ['To step through this game again:', `  ${commandLine('replay', ...words)}`];
  if (options.seats?.some(isUsersBot)) words.push('--seats', options.seats.join());
  return ['The game is saved. To go on with it:', `  ${commandLine('resume', ...words)}`];
}

/** Plays a sitting, and sees that it ends with the game saved and a word on how to come back to it. */
export async function host<G extends GameTypes>(
  game: Game<G>,
  front: Front,
  farewell: Farewell,
  { source, options, ...opening }: Hosting<G>,
): Promise<void> {
  const advisers = new Advisers({ source, trusted: options.seats });
  const session = new Session(game, front, { ...opening, advisers, maxTurns: options.maxTurns ?? game.maxTurns });
  const { autosave, match } = session;
  const notes: string[] = [];
  if (typeof options.save === 'string') autosave?.insist();
  else autosave?.now();
  try {
    await session.play();
    autosave?.now();
    farewell.scene = session.scene(undefined);
    const why = options.maxTurns === undefined ? 'with no end in sight' : 'as --max-turns asked';
    const stopped = `The game was stopped at ${game.turnName} ${figure(match.turn)}, ${why}.`;
    if (match.outcome === undefined) notes.push(plainText(stopped));
  } catch (error) {
    // After any other fault the game may be half way through a turn, and the last save is the one to keep.
    if (error instanceof Quit || error instanceof InputError) autosave?.now();
    throw error;
  } finally {
    farewell.notes = [...notes, ...howToReturn(session, options)];
    await advisers.close();
  }
}
