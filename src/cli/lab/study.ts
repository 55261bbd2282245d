import { wrapAnsi } from 'fast-wrap-ansi';
import type { Game } from '../../engine/game.ts';
import { chooseSetup } from '../../engine/setup.ts';
import type { GameTypes } from '../../engine/types.ts';
import type { Finding } from '../../lab/findings.ts';
import type { Table } from '../../lab/report/table.ts';
import type { Runner } from '../../lab/runner.ts';
import type { StudyOptions } from '../../lab/study.ts';
import type { Base } from '../../lab/variants.ts';
import { baseOf } from '../../runners/bot-specs.ts';
import type { ChosenGame } from '../game-choice.ts';
import { plainText } from '../plain-text.ts';
import { setupRequestFrom } from '../setup-options.ts';
import type { LabOptions } from './lab-options.ts';
import { runLab } from './run-lab.ts';
import { bold, columns, dim, yellow } from './text.ts';

export const KEYS_HELP = `
A KEY is any of:
  a setting                  as listed below, or players, or preset
  a path into the content    board.12.price, cards.dragon.strength
  a bot's parameter          steady:reserve for every steady bot, seat1:reserve for one seat
  who plays                  seats for every seat, seat1 for one`;

export const RANGES_HELP = `
A range is one of:
  KEY=A,B,C                  these values
  KEY=FROM..TO[:STEP]        in round steps, unless one is given
  KEY=+-N, KEY=+-N%          either side of the present value
A * in a path stands for every item of a list, each varied by itself: 'characters.*.lives=+-1'.
${KEYS_HELP}`;

export const FIGURES_HELP = `
A figure is median, mean or p95 (of length); unfinished, cycle or drawn (of all games); seat1, seat2… (of wins); seats
(the spread from the best seat to the worst); or a key of simulate --detail --json: KEY.LABEL, or KEY for a spread.`;

/** The setup and bots that the options choose, from which variants are made. */
export function baseFrom<G extends GameTypes>(game: Game<G>, options: LabOptions): Base<G> {
  const request = setupRequestFrom(game, options);
  return baseOf(game, chooseSetup(game, request), request, options.seats);
}

/** `runLab` for work that plays many batches. It says so if the work is stopped short. */
export async function runStudy<T>(
  chosen: ChosenGame,
  options: LabOptions,
  work: (runner: Runner, study: StudyOptions) => Promise<T>,
): Promise<{ value: T; seconds: number }> {
  const { stopped, ...timed } = await runLab(chosen, options, async ({ runner, signal, progress }) => {
    const value = await work(runner, { signal, onProgress: (played, planned) => progress.show(played, planned) });
    return { value, seconds: progress.seconds, stopped: signal.aborted };
  });
  if (stopped) console.error('Stopped early. The figures are from the games played so far.');
  return timed;
}

const WIDEST = 110;

function paragraph(text: string, indent = ''): string[] {
  const width = Math.max(20, Math.min(WIDEST, process.stdout.columns || WIDEST) - indent.length);
  return text === ''
    ? []
    : wrapAnsi(plainText(text), width)
        .split('\n')
        .map((line) => indent + line);
}

export function noteLines(text: string | undefined): string[] {
  return paragraph(text ?? '', '  ').map(dim);
}

export function findingLines(findings: readonly Finding[]): string[] {
  return findings.flatMap(({ tone, headline, detail }) => [
    ...paragraph(headline, '  ').map((line) => bold(tone === 'notice' ? yellow(line) : line)),
    ...paragraph(detail, '    '),
  ]);
}

export function tableLines({ align, head, rows }: Table): string[] {
  return columns(align, [head.map((cell) => dim(plainText(cell))), ...rows.map((row) => row.map(plainText))]);
}
