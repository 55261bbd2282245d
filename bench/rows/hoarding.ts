import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { scriptOf } from '../../src/cli/course/testing/script.ts';
import { writeBoard } from '../../src/games/hoarding/files/board-file.ts';
import { writeRules } from '../../src/games/hoarding/files/rules-file.ts';
import { readSetup } from '../../src/games/hoarding/files/setup-files.ts';
import type { SpaceSpec } from '../../src/games/hoarding/setup/content.ts';
import type { Setup } from '../../src/games/hoarding/setup/schema.ts';
import { type Row, simulationRate, timeCommand } from '../measure.ts';

const SIMPLE_PEER = 1.32e6;
const TRADING_PEER = 246_000;
const TERMINAL_PEER = 100_000;
const PIPED_TURNS = 250_000;
const unit = 'turns/s';

const against = (peer: number, times: number): Partial<Row> => ({ peer, must: times * peer, aim: 2 * times * peer });

function presetFiles(preset: string): Setup {
  const read = (file: string): { name: string; text: string } => ({
    name: file,
    text: readFileSync(`src/games/hoarding/presets/${file}`, 'utf8'),
  });
  return readSetup({
    board: read(`${preset}-board.csv`),
    rules: read(`${preset}-rules.txt`),
    cards: read('classic-cards.csv'),
  });
}

/** The course board laid end to end, each copy with sets of its own. */
function longBoard({ board: [go, ...others] }: Setup, size: number): SpaceSpec[] {
  const copies = Array.from({ length: size - 1 }, (_, at) => {
    const space = others[at % others.length];
    const copy = Math.floor(at / others.length);
    return space.type === 'Property' ? { ...space, setId: space.setId + 100 * copy } : space;
  });
  return [go, ...copies];
}

/** One long game: the players are too rich to go bankrupt, and own, build and pay rent throughout. */
function pipedRate(course: Setup, folder: string): number {
  const settings = { ...course.settings, startingCash: 50_000_000, turnLimit: PIPED_TURNS };
  const setup = { ...course, settings, board: course.board.slice(0, 23) };
  const { typed, randoms, ended } = scriptOf(setup, 2027);
  const paths = [writeRules(settings), writeBoard(setup.board), randoms].map((text, at) => {
    writeFileSync(join(folder, `${at}.txt`), text);
    return join(folder, `${at}.txt`);
  });
  return ended.turns / timeCommand([resolve('dist/hoarding.js'), ...paths], typed).cpuSeconds;
}

export function* rows(): Iterable<Row> {
  const row = (work: string, options: string): Row => ({ work, value: simulationRate(`hoarding ${options}`), unit });
  const steady = '--seats steady,steady,steady,steady';
  yield { ...row('Hoarding course, 4 steady bots', '--preset course --games 200000'), ...against(SIMPLE_PEER, 6) };
  yield { ...row('Hoarding classic, 4 steady bots', `${steady} --games 10000`), ...against(SIMPLE_PEER, 4) };
  const trading = row('Hoarding classic, 4 trader bots', '--games 100000');
  yield { ...trading, ...against(TRADING_PEER, 5) };
  yield { ...row('The same, with --detail', '--games 100000 --detail'), must: trading.value / 2 };

  const folder = mkdtempSync(join(tmpdir(), 'parlor-'));
  try {
    const course = presetFiles('course');
    const work = 'hoarding on piped input, 23 spaces, board printed each turn';
    yield { work, value: pipedRate(course, folder), unit, ...against(TERMINAL_PEER, 1) };
    const board = join(folder, 'long.csv');
    writeFileSync(board, writeBoard(longBoard(course, 400)));
    const long = `--board ${board} --players 8 --set startingCash=20000`;
    yield row('Hoarding, 400 spaces, 8 steady bots', `${long} --games 3000`);
    yield row('Hoarding, 400 spaces, 8 trader bots', `${long} --set trading=yes --set mortgages=yes --games 1000`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
