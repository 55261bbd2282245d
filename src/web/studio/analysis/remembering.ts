import type { GameRow } from '../../../lab/batch.ts';
import type { Played } from '../../../lab/batch-player.ts';
import type { Runner } from '../../../lab/runner.ts';

/**
 * Plays no range twice for one setup object, so that the version before an edit costs nothing to compare with.
 * Batches that share a setup object must also share their bots and seed.
 */
export function remembering(runner: Runner): Runner {
  const memory = new WeakMap<object, Map<string, Played>>();
  return {
    async run(batch, options = {}) {
      const ranges = memory.get(batch.setup) ?? new Map<string, Played>();
      memory.set(batch.setup, ranges);
      const range = `${batch.first} ${batch.games} ${options.onRows !== undefined}`;
      const known = ranges.get(range);
      if (known) {
        options.onRows?.(known.rows);
        options.onProgress?.(known.result);
        return known.result;
      }
      const rows: GameRow[] = [];
      const keep = (some: readonly GameRow[]): void => {
        for (const row of some) rows.push(row);
        options.onRows?.(some);
      };
      const result = await runner.run(batch, { ...options, onRows: options.onRows && keep });
      if (result.games === batch.games) ranges.set(range, { result, rows });
      return result;
    },
  };
}
