import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import * as z from 'zod';
import { sameJson } from '../engine/json.ts';
import { quote } from '../engine/problems.ts';
import type { GameTypes } from '../engine/types.ts';
import type { BotTurn } from '../lab/bot-request.ts';
import { BotFailure } from '../lab/thinker.ts';

const LONGEST_LINE = 2 ** 20;

const lineSchema = z.union([
  z.strictObject({ playOut: z.json(), turns: z.int().min(1).optional(), future: z.int().min(0).optional() }),
  z.object({ answer: z.json() }),
]);

function parseLine(line: string): z.output<typeof lineSchema> {
  try {
    return lineSchema.parse(JSON.parse(line));
  } catch {
    throw new BotFailure(`printed ${quote(line)}, which is not {"answer": …}. Print other things to standard error.`);
  }
}

async function* linesOf(child: ChildProcessWithoutNullStreams): AsyncGenerator<string, void> {
  let pending = '';
  for await (const piece of child.stdout.setEncoding('utf8')) {
    const lines = (pending + piece).split('\n');
    pending = lines.pop() ?? '';
    yield* lines.filter((line) => line.trim() !== '');
    if (pending.length > LONGEST_LINE) throw new BotFailure('printed a line of more than a megabyte.');
  }
}

/** A bot in any language, which reads a line of JSON for each decision and prints one in return. */
export class ProgramBot {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly lines: AsyncGenerator<string, void>;
  /** How it ended, as the end of a sentence. */
  private readonly ended: Promise<string>;
  private setup: unknown;
  private lastAnswer: Promise<unknown> = Promise.resolve();

  constructor(path: string) {
    this.child = /\.py$/i.test(path) ? spawn('python3', ['-u', path]) : spawn(path);
    this.ended = new Promise((resolve) => {
      this.child.on('error', (error) =>
        resolve(`could not be started (${error.message}). A bot is a .js, .mjs or .py file, or an executable one.`),
      );
      this.child.on('close', (status, signal) => resolve(`ended with ${signal ?? `status ${status}`}.`));
    });
    // A program that has ended is reported as that, not as a broken pipe.
    this.child.stdin.on('error', () => {});
    this.child.stderr.on('data', (piece) => process.stderr.write(piece));
    this.lines = linesOf(this.child);
    // Between decisions it must not keep us alive. It ends when we do, as its input closes.
    for (const handle of [this.child, this.child.stdout as Socket, this.child.stderr as Socket]) handle.unref();
  }

  /** One decision at a time, even when several runs share the program. */
  answer<G extends GameTypes>(turn: BotTurn<G>): Promise<unknown> {
    this.lastAnswer = this.lastAnswer.then(() => this.converse(turn));
    return this.lastAnswer;
  }

  private async converse<G extends GameTypes>({ setup, playOut, ...request }: BotTurn<G>): Promise<unknown> {
    this.send(sameJson(setup, this.setup) ? request : { ...request, setup });
    this.setup = setup;
    for (;;) {
      const { value: line } = await this.lines.next();
      if (line === undefined) throw new BotFailure(await this.ended);
      const message = parseLine(line);
      if ('answer' in message) return message.answer;
      this.send(playOut(message.playOut, message));
    }
  }

  stop(): void {
    this.child.kill('SIGKILL');
  }

  private send(message: object): void {
    this.child.stdin.write(`${JSON.stringify(message)}\n`);
  }
}
