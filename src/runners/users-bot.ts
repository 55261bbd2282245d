import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as z from 'zod';
import { botParameters } from '../engine/bot.ts';
import { onceEach } from '../engine/once-each.ts';
import { InputError } from '../engine/problems.ts';
import type { GameTypes } from '../engine/types.ts';
import { type BotTurn, botTurn } from '../lab/bot-request.ts';
import { BotFailure, botProblem, type Thinker } from '../lab/thinker.ts';
import { ProgramBot } from './program-bot.ts';
import { describeCrash, importDefault } from './users-module.ts';
import { clearDeadline, setDeadline } from './watchdog.ts';

const parameters = z.object({ seconds: z.number().positive().max(3600).default(5) });

/** The file that a spec such as `./bot.py:seconds=2` names, and how long it may think. */
function readUsersBot(spec: string): { path: string; seconds: number } {
  const [file, ...given] = spec.split(/:(?=[^\\/]*$)/);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new InputError({ file, cause: 'There is no such bot file.', mend: 'Check the path.' });
  }
  return { path: resolve(file), ...botParameters(['bot', ...given].join(':'), parameters) };
}

interface Answerer {
  answer<G extends GameTypes>(turn: BotTurn<G>): Promise<unknown>;
  stop?(): void;
}

// So that a bot which sorts the board, say, does not change the game.
const copyOf = onceEach((setup: object) => structuredClone(setup));

function moduleBot(path: string): Answerer {
  const loading = importDefault(pathToFileURL(path).href);
  return {
    async answer(turn) {
      const bot = await loading;
      if (typeof bot !== 'function') {
        throw new InputError({
          file: path,
          cause: 'This module exports no bot.',
          mend: 'Export a function as its default.',
        });
      }
      try {
        return await bot({ ...turn, setup: copyOf(turn.setup) });
      } catch (error) {
        throw error instanceof BotFailure ? error : new BotFailure(`crashed: ${describeCrash(error, path)}`);
      }
    },
  };
}

// One of each serves all of this thread's games.
const running = new Map<string, Answerer>();

export function usersThinker(spec: string): Thinker {
  const { path, seconds } = readUsersBot(spec);
  const failure = `gave no answer within ${seconds} s. Add :seconds=N to its name to allow longer.`;
  return async (match) => {
    const turn = botTurn(match);
    setDeadline(seconds, botProblem(match, turn.seat, failure));
    const bot = running.get(path) ?? (/\.[cm]?js$/i.test(path) ? moduleBot(path) : new ProgramBot(path));
    running.set(path, bot);
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new BotFailure(failure)), 1000 * seconds);
    });
    try {
      return await Promise.race([bot.answer(turn), late]);
    } catch (error) {
      running.delete(path);
      bot.stop?.();
      throw error;
    } finally {
      clearTimeout(timer);
      clearDeadline();
    }
  };
}
