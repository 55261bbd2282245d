import { eachLeavesOut } from '../comparison-findings.ts';
import { countOf } from '../figures.ts';
import { NOT_WON, type Subject } from '../readings.ts';
import { changedValues, tuningFindings } from '../tuning/findings.ts';
import type { Tuning } from '../tuning/tune.ts';
import { settingText } from '../variants.ts';
import type { Chart } from './chart.ts';
import { shiftChart } from './comparison-report.ts';
import type { Report } from './report.ts';
import { seatsFact, summarySections } from './summary-report.ts';
import type { Table } from './table.ts';

export function changesTable(tuning: Tuning): Table | undefined {
  const rows = changedValues(tuning).map(({ key, before, after }) => [
    key,
    settingText(before ?? '?'),
    settingText(after),
  ]);
  return rows.length === 0 ? undefined : { align: 'lrr', head: ['', 'before', 'tuned'], rows };
}

/** Each share of a spread that was a goal, before and after. */
function shiftCharts({ goals }: Tuning): Chart[] {
  return goals.flatMap(({ goal: { key, name }, before, after }) => {
    const pairs = (before?.parts ?? []).flatMap((part, at) => {
      const tuned = after?.parts?.[at];
      return tuned?.games && part.games ? [{ before: part, after: tuned }] : [];
    });
    if (key !== 'seats') pairs.sort((a, b) => b.before.value - a.before.value);
    return pairs.length === 0 ? [] : [shiftChart(key, name, pairs)];
  });
}

export function tuningReport(tuning: Tuning, subject: Subject): Report {
  const { search, after, values } = tuning;
  const shifts = shiftCharts(tuning);
  const omitted = eachLeavesOut(
    [
      { name: 'before', summary: tuning.before },
      { name: 'tuned', summary: after },
    ],
    NOT_WON,
  );
  const tuned = summarySections(after, subject).map((section) => ({
    ...section,
    heading: `${section.heading}, once tuned`,
  }));
  return {
    title: subject.title,
    question: 'Which numbers give the game we want?',
    facts: [`${countOf(values.length, 'value')} varied`, seatsFact(after), `seed ${search.seed}`],
    findings: [{ items: tuningFindings(tuning) }],
    sections: [
      {
        heading: 'What changed',
        note: shifts.length > 0 ? omitted : undefined,
        table: changesTable(tuning),
        charts: shifts,
      },
      ...tuned,
    ],
  };
}
