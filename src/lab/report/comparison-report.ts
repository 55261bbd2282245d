import type { Compared, Comparison } from '../compare.ts';
import { type Contrast, type Difference, largestFound, mainDifferences } from '../comparison.ts';
import {
  bothSides,
  changeInterval,
  changeText,
  contrastFindings,
  eachLeavesOut,
  gamesOfEach,
  precisionSentence,
  VERDICT_NOTE,
  VERDICT_WORDS,
} from '../comparison-findings.ts';
import { evenRate, sentences } from '../findings.ts';
import { NOT_ENDED, NOT_WON, type Subject } from '../readings.ts';
import { shareOf } from '../statistics.ts';
import { gapUnit, SHARE, turnsUnit, unitWord } from '../units.ts';
import type { Chart, Ink, RowsChart } from './chart.ts';
import type { Report, Section } from './report.ts';
import { isOrdered, linesChart, rowOf, seatsFact, trimmed } from './summary-report.ts';
import type { Table } from './table.ts';

export function differencesTable(differences: readonly Difference[]): Table {
  const rows = differences.map((difference) => [
    difference.before.name,
    ...bothSides(difference),
    changeText(difference),
    changeInterval(difference),
    VERDICT_WORDS[difference.verdict],
  ]);
  return { align: 'lrrrrr', head: ['', 'base', 'this', 'change', '95% interval', 'verdict'], rows };
}

function inkOf({ verdict, value }: Difference): Ink {
  if (verdict !== 'found') return 'faint';
  return value > 0 ? 'above' : 'below';
}

function changesChart(key: string, title: string, differences: readonly Difference[], remark: string): RowsChart {
  const unit = gapUnit(differences[0].before.unit);
  const rows = differences.map((each) => ({ ...rowOf({ ...each.before, ...each }), ink: inkOf(each) }));
  const note = `The change${unitWord(unit) && `, in ${unitWord(unit)}`}. ${remark}`;
  const marker = { value: 0, label: 'no change' };
  return trimmed({ type: 'dots', key, title, note, unit, rows, marker, signed: true });
}

/** Shares that should be equal, before and after. */
export function shiftChart(key: string, title: string, pairs: readonly Pick<Difference, 'before' | 'after'>[]): Chart {
  const rows = pairs.map(({ before, after }) => ({ ...rowOf(after), was: before.value }));
  const marker = { value: evenRate(pairs.map(({ after }) => after)), label: 'even' };
  return trimmed({
    type: 'dots',
    key,
    title,
    note: 'A ring is the figure before the change.',
    unit: SHARE,
    rows,
    marker,
  });
}

function contrastCharts(base: Compared, other: Compared & Contrast): Chart[] {
  const { seats, metrics } = other;
  const fair = metrics.filter(({ key }) => base.summary.metrics.some((each) => each.key === key && each.fairness));
  const shifts = fair.flatMap(({ key, title, differences }) => {
    const ranked = differences.toSorted((a, b) => b.before.value - a.before.value);
    return ranked.length > 0 ? [shiftChart(key, title, ranked)] : [];
  });
  const changed = metrics.flatMap((metric) => {
    const { shown, count } = largestFound(metric);
    if (shown.length === 0 || fair.includes(metric)) return [];
    const [before, after] = [base, other].map(({ summary }) => summary.metrics.find(({ key }) => key === metric.key));
    if (before && after && isOrdered(before))
      return [
        linesChart(before, [
          [base.name, before],
          [other.name, after],
        ]),
      ];
    return [changesChart(metric.key, metric.title, shown, count)];
  });
  return [
    ...(seats.length > 0 ? [changesChart('seats', 'Wins by seat', seats, 'Any in colour are beyond luck.')] : []),
    ...shifts,
    ...changed,
  ];
}

function lengthCharts(setups: readonly Compared[], { turnName }: Subject): Chart[] {
  if (setups.every(({ summary }) => summary.length === undefined)) return [];
  const unit = turnsUnit(turnName);
  // The last few games can run many times as long as the rest.
  const furthest = Math.max(...setups.map(({ summary }) => summary.length?.p95.value ?? 0));
  const series = setups.map(({ name, ended: curve, summary: { games } }) => ({
    name,
    points: curve.filter(([x]) => x <= furthest).map(([x, share]) => ({ x, ...shareOf(share * games, games) })),
  }));
  const note = sentences(`In ${unit.name}.`, eachLeavesOut(setups, NOT_ENDED));
  const bars = (key: 'median' | 'p95', title: string): Chart => {
    const rows = setups.flatMap(({ name, summary: { length } }, ink) =>
      length ? [{ ...length[key], label: name, ink }] : [],
    );
    return { type: 'bars', key, title, note, unit, rows };
  };
  return [
    {
      type: 'lines',
      key: 'ended',
      title: 'Games over by each length',
      note: 'Of all games, unfinished ones included.',
      unit: SHARE,
      series,
      axis: unitWord(unit),
    },
    bars('median', 'Median length'),
    bars('p95', 'The length within which 95% end'),
  ];
}

function comparisonSections({ base, others }: Comparison, subject: Subject): Section[] {
  return [
    { heading: 'Length', charts: lengthCharts([base, ...others], subject) },
    ...others.map((other) => ({
      heading: `${other.name} against ${base.name}`,
      note: sentences(VERDICT_NOTE, eachLeavesOut([base, other], NOT_WON)?.replace('Leaves out', 'Wins leave out')),
      table: differencesTable(mainDifferences(other)),
      charts: contrastCharts(base, other),
    })),
  ];
}

export function comparisonReport(comparison: Comparison, subject: Subject): Report {
  const { base, others } = comparison;
  const precision = precisionSentence(comparison);
  const seats = new Set([base, ...others].map(({ summary }) => seatsFact(summary)));
  return {
    title: subject.title,
    question:
      others.length === 1 ? `What does ${others[0].name} change?` : `How do ${others.length + 1} setups differ?`,
    facts: [
      precision ?? `${gamesOfEach(comparison)} of each setup`,
      ...(seats.size === 1 ? seats : []),
      `seed ${base.summary.seed}`,
    ],
    findings: others.map((other) => ({
      heading: others.length > 1 ? other.name : undefined,
      items: contrastFindings(base, other),
    })),
    sections: comparisonSections(comparison, subject),
  };
}
