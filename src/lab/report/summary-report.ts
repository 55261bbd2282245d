import type { MetricSummary } from '../detail.ts';
import { countOf, figure } from '../figures.ts';
import { evenRate, leavesOut, noWinnerIn, sentences, standouts, summaryFindings } from '../findings.ts';
import { metricReadings, NOT_ENDED, NOT_WON, type Reading, type Subject, seatReadings } from '../readings.ts';
import type { Summary } from '../summary.ts';
import { metricUnit, SHARE, turnsUnit, unitWord, valueText } from '../units.ts';
import { type Chart, type HeatChart, type Ink, isBoard, type Place, type Row, type RowsChart } from './chart.ts';
import type { Report, Section } from './report.ts';

const HEAT_NOTE = 'The stronger the colour, the higher the figure.';
const LEAD_METRICS = ['leadChanges', 'comebacks', 'leaderWins'];

/** A longer list is cut to its two ends. */
const MOST_ROWS = 24;
/** A short list is often in an order of its own, such as the stages of a game. */
const MOST_UNRANKED = 8;

export function rowOf({ name: label, value, low, high }: Reading): Row {
  return { label, value, low, high };
}

/** Keeps a chart short enough to read, and says what it dropped. */
export function trimmed(chart: RowsChart): RowsChart {
  const { rows, type } = chart;
  if (rows.length <= MOST_ROWS) return chart;
  const ranked = rows.toSorted((a, b) => b.value - a.value);
  // The least used of many things are of little interest, but the weakest are not.
  const isCount = type === 'bars' && chart.unit.kind === 'amount';
  const half = MOST_ROWS / 2;
  const kept = isCount ? ranked.slice(0, MOST_ROWS) : [...ranked.slice(0, half), ...ranked.slice(-half)];
  const which = isCount ? `${MOST_ROWS} highest` : `${half} highest and ${half} lowest`;
  return { ...chart, drawn: kept, note: sentences(chart.note, `The ${which} of ${figure(rows.length)}.`) };
}

/** Shares that should be equal, about the line on which they would then lie. */
export function fairnessChart(key: string, title: string, parts: readonly Reading[], note?: string): RowsChart {
  const inks: Ink[] = standouts(parts).map((side) => (['below', 'faint', 'above'] as const)[side + 1]);
  const rows = parts.map((part, at) => ({ ...rowOf(part), ink: inks[at] }));
  const legend = inks.some((ink) => ink !== 'faint') && 'Those in colour are off even by more than luck.';
  const marker = { value: evenRate(parts), label: 'even' };
  return trimmed({ type: 'dots', key, title, note: sentences(note, legend), unit: SHARE, rows, marker });
}

export function lengthCharts({ length, endings }: Summary, { turnName }: Subject): Chart[] {
  if (length === undefined) return [];
  const { histogram: bins, median, p95, min, max } = length;
  const note = sentences(
    `The shortest took ${countOf(min, turnName)} and the longest ${figure(max)}.`,
    bins.length > 1 && max - bins[bins.length - 1].from > bins[0].to - bins[0].from && 'The grey bar is the long tail.',
    leavesOut(endings, NOT_ENDED),
  );
  const markers = [
    { value: median.value, label: `median ${figure(median.value)}` },
    { value: p95.value, label: `95% by ${figure(p95.value)}` },
  ];
  const unit = turnsUnit(turnName);
  return [{ type: 'histogram', key: 'length', title: 'Games by length', note, unit, bins, markers }];
}

export function seatCharts(summary: Summary, names: readonly string[] = []): Chart[] {
  const { endings, seats } = summary;
  if (endings.won === 0) return [];
  const mixed = new Set(seats.map(({ bot }) => bot)).size > 1;
  const parts = seatReadings(summary).map((reading, at) => {
    return { ...reading, name: `${names[at] ?? reading.name}${mixed ? ` (${seats[at].bot})` : ''}` };
  });
  const note = sentences(`Of ${countOf(endings.won, 'won game')}.`, leavesOut(endings, NOT_WON));
  return [fairnessChart('seats', 'Wins by seat', parts, note)];
}

export function isOrdered({ axis, shape }: MetricSummary): boolean {
  return axis !== undefined || shape === 'series';
}

/** A metric whose labels run in order, with a line for each setup. */
export function linesChart(
  metric: MetricSummary,
  setups: readonly (readonly [name: string, metric: MetricSummary])[],
  note?: string,
): Chart {
  const { key, title, labels, axis = '' } = metric;
  const ticks = labels.every((label) => Number.isFinite(Number(label))) ? undefined : labels;
  const series = setups.map(([name, { values }]) => ({
    name,
    points: values.flatMap(({ label, value, low, high, games }, at) =>
      games > 0 ? [{ x: ticks ? at : Number(label), value, low, high }] : [],
    ),
  }));
  return { type: 'lines', key, title, note, unit: metricUnit(metric), series, axis, ticks };
}

const MOST_COLUMNS = 8;

/** Labels such as `Blue set, 2 houses` fall into rows and columns. One with no comma takes the first column. */
function crossed(readings: readonly Reading[]): Pick<HeatChart, 'cells' | 'heads'> | undefined {
  const parts = readings.map(({ name }) => /^(.+), (.+)$/.exec(name)?.slice(1) ?? [name]);
  const rows = [...new Set(parts.map(([row]) => row))];
  const columns = [...new Set(parts.flatMap((each) => each.slice(1)))];
  if (columns.length < 2 || columns.length > MOST_COLUMNS || readings.length < 2 * rows.length) return undefined;
  const cells = readings.flatMap((estimate, at) => {
    const [x, y] = [Math.max(0, columns.indexOf(parts[at][1])), rows.indexOf(parts[at][0])];
    return estimate.games > 0 ? [{ x, y, label: estimate.name, estimate }] : [];
  });
  return { cells, heads: { rows, columns } };
}

/** The chart that suits a metric's shape; none if nothing of it was seen. */
function metricCharts(metric: MetricSummary, board: readonly Place[]): Chart[] {
  const { key, title, shape, places, fairness } = metric;
  const unit = metricUnit(metric);
  const all = metricReadings(metric);
  const seen = all.filter(({ games }) => games > 0);
  if (seen.every(({ value }) => value === 0)) return [];
  const words = [unitWord(unit), shape === 'perGame' && 'a game'].filter(Boolean).join(' ');
  const chart = { key, title, unit, note: words === '' ? undefined : `In ${words}.`.replace('In a', 'Mean for a') };
  const ranked = seen.toSorted((a, b) => b.value - a.value);
  if (fairness) return [fairnessChart(key, title, ranked)];
  if (places) {
    const cells = all.flatMap((estimate, at) => {
      const place = places[at];
      return place && estimate.games > 0 ? [{ ...place, label: estimate.name, estimate }] : [];
    });
    const rest = all.filter(({ games }, at) => games > 0 && !places[at]);
    const off = rest.map(({ name, ...estimate }) => `${name}: ${valueText(unit, estimate)}.`);
    const note = sentences(
      chart.note,
      HEAT_NOTE,
      `Highest: ${ranked.find((each) => places[all.indexOf(each)])?.name}.`,
      ...off.slice(0, 4),
    );
    const taken = new Set(cells.map(({ x, y }) => `${x} ${y}`));
    const blanks = board.filter(({ x, y }) => !taken.has(`${x} ${y}`));
    if (cells.length > 0) return [{ ...chart, type: 'heat', cells, blanks, note }];
  }
  if (isOrdered(metric)) return [linesChart(metric, [['', metric]], chart.note)];
  const grid = crossed(all);
  if (grid) return [{ ...chart, ...grid, type: 'heat', note: sentences(chart.note, HEAT_NOTE) }];
  return [trimmed({ ...chart, type: 'bars', rows: (seen.length > MOST_UNRANKED ? ranked : seen).map(rowOf) })];
}

/** A batch's charts, in the order that a designer asks for them. `names` says who sits where. */
export function summarySections(summary: Summary, subject: Subject, names?: readonly string[]): Section[] {
  const { metrics, endings } = summary;
  const isLead = ({ key }: MetricSummary): boolean => LEAD_METRICS.includes(key);
  const board = metrics.flatMap(({ places = [] }) => places).filter((place) => place !== undefined);
  const chartsOf = (metric: MetricSummary): Chart[] => metricCharts(metric, board);
  const own = metrics.filter((metric) => !metric.fairness && !isLead(metric)).flatMap(chartsOf);
  const fairness = metrics.filter((metric) => metric.fairness).flatMap(chartsOf);
  const leads = metrics.filter(isLead).flatMap(chartsOf);
  const sections = [
    { heading: 'Length', charts: lengthCharts(summary, subject) },
    {
      heading: 'Fairness',
      note: fairness.length > 0 ? noWinnerIn(endings) : undefined,
      charts: [...seatCharts(summary, names), ...fairness],
    },
    { heading: 'The board', charts: own.filter(isBoard) },
    { heading: 'Inside the game', charts: own.filter((chart) => !isBoard(chart)) },
    { heading: 'Leads and comebacks', note: leavesOut(endings, NOT_WON), charts: leads },
  ];
  return sections.filter(({ charts }) => charts.length > 0);
}

/** `4 steady bots`, or each seat's. */
export function seatsFact({ seats }: Summary): string {
  const bots = seats.map(({ bot }) => bot);
  return new Set(bots).size === 1 ? countOf(bots.length, `${bots[0]} bot`) : bots.join(', ');
}

/** `names` says who sits where, and `note` anything else about how the games were played. */
export function summaryReport(summary: Summary, subject: Subject, names?: readonly string[], note?: string): Report {
  return {
    title: subject.title,
    question: 'Is it fair, and how long does it run?',
    facts: [countOf(summary.games, 'game'), seatsFact(summary), `seed ${summary.seed}`, ...(note ? [note] : [])],
    findings: [{ items: summaryFindings(summary, subject) }],
    sections: summarySections(summary, subject, names),
  };
}
