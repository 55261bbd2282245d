import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import content from '../../src/games/crown/content/crown.generated.json' with { type: 'json' };
import { type Rows, simulationRate } from '../measure.ts';

const UNIT = 'turns/s';
const STANDARD = 'crown --preset standard --players 4';

/** An add-on that gives every card of the deck ten times its copies. */
function tenfoldDeck(): string {
  return ['id,copies', ...content.cards.map(({ id, copies }) => `${id},${10 * copies}`)].join('\n');
}

export const rows: Rows = function* () {
  const rate = (options: string, games = 20_000): number => simulationRate(`${options} --games ${games}`);
  const targets = { unit: UNIT, must: 400_000, aim: 1e6 };
  yield { work: 'Crown Quest standard, 4 steady bots, 100,000 games', value: rate(STANDARD, 100_000), ...targets };
  yield { work: 'The same, 20,000 games', value: rate(STANDARD), ...targets };
  yield { work: 'The same, 1,000 games', value: rate(STANDARD, 1000), unit: UNIT };
  yield { work: 'The same, with --detail', value: rate(`${STANDARD} --detail`, 10_000), unit: UNIT };
  yield { work: 'Crown Quest quick, 6 steady bots', value: rate('crown --players 6', 10_000), unit: UNIT };
  const folder = mkdtempSync(join(tmpdir(), 'parlor-bench-'));
  try {
    const file = join(folder, 'cards.csv');
    writeFileSync(file, tenfoldDeck());
    yield {
      work: 'Crown Quest standard, a deck of 1,040 cards',
      value: rate(`${STANDARD} --content ${file}`, 10_000),
      unit: UNIT,
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
};
