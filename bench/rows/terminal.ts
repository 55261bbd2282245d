import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CATALOGUE } from '../../src/games/catalogue.ts';
import { PARLOR, type Row, timeCommand } from '../measure.ts';

/** Makes a child take its pipes for an 80 by 24 terminal, so that it draws the screen and reads keys. */
const AS_TERMINAL = 'data:text/javascript,process.stdin.isTTY = process.stdout.isTTY = true';
const TRIES = 9;
const LONG_GAME = 'hoarding --preset course --set startingCash=1000000000 --seats steady,steady,steady,steady --seed 1';
const ANSWERS = 200;

const parlor = (command: string): string[] => [PARLOR, ...command.split(' ')];
const cost = (work: string, value: number, unit: string, must?: number): Row => ({
  work,
  value,
  unit,
  must,
  lowerIsBetter: true,
});

/** Milliseconds until a program in a terminal, given these keys, shows the text. */
async function timeToShow(args: readonly string[], text: string, keys = ''): Promise<number> {
  const start = performance.now();
  const env = { ...process.env, NO_COLOR: '', TERM: 'xterm' };
  const child = spawn(process.execPath, ['--import', AS_TERMINAL, ...args], { env });
  const closed = once(child, 'close');
  child.stdin.write(keys);
  let shownAt: number | undefined;
  child.stdout.on('data', (piece: Buffer) => {
    if (shownAt !== undefined || !piece.includes(text)) return;
    shownAt = performance.now();
    child.stdin.end();
  });
  await closed;
  if (shownAt === undefined) throw new Error(`${args.join(' ')} never showed "${text}".`);
  return shownAt - start;
}

async function bestOf(time: () => Promise<number>): Promise<number> {
  let best = Number.POSITIVE_INFINITY;
  for (let left = TRIES; left > 0; left--) best = Math.min(best, await time());
  return best;
}

async function* firstPrompts(): AsyncIterable<Row> {
  const bare = await bestOf(() => timeToShow(['--eval', 'console.log("ready")'], 'ready'));
  for (const command of ['play', ...Object.keys(CATALOGUE).map((game) => `play ${game}`)]) {
    const shown = await bestOf(() => timeToShow(parlor(command), '?'));
    yield cost(`first prompt of parlor ${command}, over a bare node start`, shown - bare, 'ms', 150);
  }
}

function* pipedPlay(): Iterable<Row> {
  for (const [decks, players] of [
    [3, 5],
    [20, 10],
  ]) {
    const { stdout, cpuSeconds } = timeCommand(
      parlor('play war --seed 1 --max-turns 100000'),
      `${decks}\n${players}\n`,
    );
    const battles = stdout.split(' Stats:\n').length - 1;
    const work = `piped Mega War, ${decks} decks, ${players} players, start-up included`;
    yield { work, value: battles / cpuSeconds, unit: 'battles/s' };
  }
}

async function* longSave(folder: string, turns: number): AsyncIterable<Row> {
  const save = join(folder, `${turns}.json`);
  const of = `${turns.toLocaleString('en')} turns`;
  const played = timeCommand([...parlor(`play ${LONG_GAME} --max-turns ${turns} --save`), save]);
  if (JSON.parse(readFileSync(save, 'utf8')).outcome) throw new Error('The long game ended early.');
  yield { work: `piped Hoarding among bots, ${of}`, value: turns / played.cpuSeconds, unit: 'turns/s' };
  yield cost(`piped replay of ${of}`, timeCommand([PARLOR, 'replay', save]).seconds, 's');
  const atEnd = await timeToShow([PARLOR, 'replay', save], 'saved here', '\x1b[F');
  yield cost(`replay on the screen, start to the last of ${of}`, atEnd, 'ms');
  const resume = [PARLOR, 'resume', save, '--seats', 'Ann,Bob,Cy,Di'];
  yield cost(`resume ${of}, to the first prompt`, await timeToShow([...resume, '--no-save'], 'Roll'), 'ms');
  const input = `${'1\n'.repeat(ANSWERS)}quit\n`;
  const [unsaved, saved] = [['--no-save'], []].map((extra) => timeCommand([...resume, ...extra], input).seconds);
  yield cost(`autosave after an answer, ${of} in`, (1000 * (saved - unsaved)) / ANSWERS, 'ms');
}

export async function* rows(): AsyncIterable<Row> {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-bench-'));
  process.env.PARLOR_HOME = folder;
  try {
    yield* firstPrompts();
    yield* pipedPlay();
    const skipped = await timeToShow(parlor('play war --decks 100 --players 200 --seed 1'), 'wins!', 's');
    yield cost('skip to the end of a 100-deck, 200-player Mega War', skipped / 1000, 's');
    for (const turns of [500, 50_000]) yield* longSave(folder, turns);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
