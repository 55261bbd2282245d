import type { Comparison } from '../../../lab/compare.ts';
import { mainDifferences } from '../../../lab/comparison.ts';
import { changeText, VERDICT_WORDS } from '../../../lab/comparison-findings.ts';
import { endingReadings, fairnessSpreads, lengthReadings, type Reading, seatSpread } from '../../../lab/readings.ts';
import type { Summary } from '../../../lab/summary.ts';
import { decimalsIn, intervalText, numberIn, unitWord, valueText } from '../../../lab/units.ts';

/** A figure to show large. */
export interface Headline {
  readonly key: string;
  readonly name: string;
  readonly value: string;
  readonly unit: string;
  readonly interval: string;
  /** How it stands against the other version. `trend` is 0 unless the difference is beyond luck. */
  readonly change?: { readonly text: string; readonly trend: number };
}

function chiefReadings(summary: Summary, turnName: string): Reading[] {
  const [median] = lengthReadings(summary, turnName);
  const [unfinished, cycling] = endingReadings(summary);
  const stuck = cycling.value > unfinished.value ? cycling : unfinished;
  // "Win rate by character: spread" is too long for a tile.
  const own = fairnessSpreads(summary)
    .slice(0, 1)
    .map((each) => ({ ...each, name: each.name.replace(/^.* (\S+):/, '$1') }));
  return [median, seatSpread(summary), ...own, stuck];
}

/** A share of no games, or of all, is said in a word: its noughts would claim more than was measured. */
function extreme(reading: Reading): Pick<Headline, 'value' | 'interval'> | undefined {
  const { unit, value, low, high } = reading;
  if (unit.kind !== 'share' || (value > 0 && value < 1)) return undefined;
  const bound = (share: number): string => numberIn(unit, share, decimalsIn(unit, reading));
  return value === 0
    ? { value: 'None', interval: `at most ${bound(high)}` }
    : { value: 'All', interval: `at least ${bound(low)}` };
}

function changeOf({ key }: Reading, { base, others: [other] }: Comparison, turnName: string): Headline['change'] {
  const difference = mainDifferences(other).find(({ before }) => before.key === key);
  if (difference) {
    const { verdict, value } = difference;
    if (verdict === 'found') return { text: changeText(difference), trend: Math.sign(value) };
    return {
      text: verdict === 'none' ? 'no change found' : `${changeText(difference)}, ${VERDICT_WORDS.hint}`,
      trend: 0,
    };
  }
  const [before, after] = [base, other].map(({ summary }) =>
    chiefReadings(summary, turnName).find((each) => each.key === key),
  );
  if (!before?.games || !after?.games) return undefined;
  return {
    text: `was ${extreme(before)?.value.toLowerCase() ?? valueText(before.unit, before)}`,
    trend: Number(after.low > before.high) - Number(after.high < before.low),
  };
}

export function headlinesOf(summary: Summary, turnName: string, comparison?: Comparison): Headline[] {
  return chiefReadings(summary, turnName).map((reading) => {
    const { key, name, unit, value, games } = reading;
    if (games === 0) return { key, name, value: '–', unit: '', interval: 'no game to go by' };
    return {
      key,
      name,
      value: numberIn(unit, value, decimalsIn(unit, reading)),
      unit: unitWord(unit),
      interval: intervalText(unit, reading),
      ...extreme(reading),
      change: comparison && changeOf(reading, comparison, turnName),
    };
  });
}
