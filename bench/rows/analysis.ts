import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PARLOR, type Row, simulationRate, timeCommand } from '../measure.ts';

interface Played {
  readonly games: number;
  readonly turns: number;
}

function timed<T>(line: string): { printed: T; cpuSeconds: number } {
  const { stdout, cpuSeconds } = timeCommand([
    PARLOR,
    ...line.split(' '),
    '--seed',
    '2027',
    '--workers',
    '1',
    '--json',
  ]);
  return { printed: JSON.parse(stdout), cpuSeconds };
}

function rateOf(line: string): number {
  const { printed, cpuSeconds } = timed<{ setups?: Played[]; cells?: Played[] }>(line);
  return (printed.setups ?? printed.cells ?? []).reduce((sum, { turns }) => sum + turns, 0) / cpuSeconds;
}

function* tuningRows(work: string, line: string): Iterable<Row> {
  const { printed, cpuSeconds } = timed<{ standing: string; search: Played }>(line);
  yield { work: `${work} (${printed.standing})`, value: cpuSeconds, unit: 'CPU s' };
  yield { work: `${work}, the search`, value: printed.search.games, unit: 'games' };
}

export function* rows(): Iterable<Row> {
  const unit = 'turns/s';
  const steady = 'hoarding --preset course --players 4';
  yield { work: 'simulate, 40,000 games, for scale', value: simulationRate(`${steady} --games 40000`), unit };
  yield {
    work: 'compare, 2 setups of 500 games',
    value: rateOf(`compare ${steady} --vs auctions=no --games 500`),
    unit,
  };
  yield {
    work: 'compare, 2 setups of 20,000',
    value: rateOf(`compare ${steady} --vs auctions=no --games 20000`),
    unit,
  };
  yield { work: 'sweep, 8 setups of 5,000', value: rateOf(`sweep ${steady} --vary startingCash=1400..1540:20`), unit };
  yield {
    work: 'sweep, 1,000 setups of 40',
    value: rateOf(`sweep ${steady} --vary startingCash=1001..2000:1 --games 40`),
    unit,
  };

  const folder = mkdtempSync(join(tmpdir(), 'parlor-bench-'));
  try {
    for (const game of ['war', 'hoarding', 'crown']) {
      const line = `simulate ${game} --games 200 --detail`;
      const value = timed(`${line} --report ${join(folder, 'report.html')}`).cpuSeconds - timed(line).cpuSeconds;
      yield { work: `--report adds, for ${game}`, value, unit: 'CPU s' };
    }
    yield* tuningRows(
      'tune, 1 range',
      `tune hoarding --vary startingCash=500..3000 --goal median=170 --out ${join(folder, 'a')}`,
    );
    const many = '--vary characters.*.strength=+-2 --vary characters.*.craft=+-2 --goal characters<15%';
    yield* tuningRows('tune, 28 ranges, 6,000 games', `tune crown ${many} --games 6000 --out ${join(folder, 'b')}`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
