import type { Comparison } from './compare.ts';
import { type Difference, mainDifferences } from './comparison.ts';
import { contrastFindings, differenceSentence } from './comparison-findings.ts';
import type { Reading } from './readings.ts';
import { summaryJson } from './summary.ts';
import type { Sweep } from './sweep.ts';
import { sweepFindings } from './sweep-findings.ts';
import { tuningFindings } from './tuning/findings.ts';
import type { Tuning } from './tuning/tune.ts';

function readingJson(reading: Reading | undefined): object | null {
  return reading ? { value: reading.value, low: reading.low, high: reading.high } : null;
}

function differenceJson(difference: Difference): object {
  const { before, after, value, low, high, verdict } = difference;
  const sentence = differenceSentence(difference);
  return { key: before.key, before: before.value, after: after.value, difference: value, low, high, verdict, sentence };
}

/** The form that `parlor compare --json` prints. */
export function comparisonJson({ base, others, precision }: Comparison): object {
  const { game, seed, games } = base.summary;
  return {
    game,
    seed,
    games,
    precision,
    setups: [base, ...others].map(({ name, summary }) => ({ name, ...summaryJson(summary) })),
    comparisons: others.map((other) => ({
      name: other.name,
      findings: contrastFindings(base, other),
      differences: [...mainDifferences(other), ...other.metrics.flatMap((each) => each.differences)].map(
        differenceJson,
      ),
    })),
  };
}

/** The form that `parlor sweep --json` prints. */
export function sweepJson(sweep: Sweep): object {
  const { seed, axes, columns } = sweep;
  const cells = sweep.cells.map(({ changes, summary, readings }) => ({
    changes,
    figures: Object.fromEntries(columns.map(({ key }, at) => [key, readingJson(readings[at])])),
    ...summaryJson(summary),
  }));
  return { seed, axes, findings: sweepFindings(sweep), cells };
}

/** The form that `parlor tune --json` prints. */
export function tuningJson(tuning: Tuning): object {
  const { standing, search, values, bots, before, after } = tuning;
  const goals = tuning.goals.map(({ goal: { key, least, most }, ...judged }) => {
    return {
      key,
      least,
      most,
      standing: judged.standing,
      before: readingJson(judged.before),
      after: readingJson(judged.after),
    };
  });
  return {
    met: standing === 'met',
    standing,
    values: Object.fromEntries(values.map((each) => [each.key, each.after])),
    bots,
    goals,
    findings: tuningFindings(tuning),
    search,
    before: summaryJson(before),
    after: summaryJson(after),
  };
}
