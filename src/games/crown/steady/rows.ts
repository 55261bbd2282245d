import type { Effect } from '../book-model.ts';
import { rowFor } from '../executor.ts';
import { emptyList } from '../lists.ts';
import { chanceOf } from '../odds.ts';

export interface Row {
  readonly effects: readonly Effect[];
  chance: number;
}

/**
 * What so many dice may come to on a table, from which `stat` is taken if the table tests one. A row comes once however
 * many totals lead to it, or tables within tables would take for ever.
 */
export function rowsOf(table: Effect, dice: number, stat: number): Row[] {
  const rows = emptyList<Row>();
  for (let total = dice; total <= 6 * dice; total++) {
    const effects = rowFor(table, total, stat);
    if (rows.at(-1)?.effects !== effects) rows.push({ effects, chance: 0 });
    rows[rows.length - 1].chance += chanceOf(dice, total);
  }
  return rows;
}
