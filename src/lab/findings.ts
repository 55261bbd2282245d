import { listed } from '../engine/narrator.ts';
import type { MetricSummary } from './detail.ts';
import { extremes, wideningFor } from './differences.ts';
import { figure, percent } from './figures.ts';
import {
  fairnessSpreads,
  gamesEnding,
  lengthReadings,
  NOT_ENDED,
  NOT_WON,
  type Reading,
  type Subject,
  seatSpread,
} from './readings.ts';
import type { Summary } from './summary.ts';
import { estimateText, numberIn, POINTS, SHARE, valueText } from './units.ts';

/** One thing learnt, in words that stand without a chart. */
export interface Finding {
  /** `notice` asks for a designer's attention. */
  readonly tone: 'good' | 'notice' | 'plain';
  readonly headline: string;
  readonly detail: string;
}

export const NO_DIFFERENCE = 'no difference found at this sample size';

export function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

const MOST_NAMED = 6;

/** A list that stays short enough to read. */
export function someOf(items: readonly string[]): string {
  if (items.length <= MOST_NAMED) return listed(items);
  return listed([...items.slice(0, MOST_NAMED - 1), `${items.length - MOST_NAMED + 1} more`]);
}

/** Says how many games with these endings a figure does not count. */
export function leavesOut(endings: Summary['endings'], kinds: typeof NOT_WON): string | undefined {
  const games = gamesEnding(endings, kinds);
  return games && `Leaves out ${games}.`;
}

/** Whether so many games never ended that lengths describe only part of the picture. */
export function manyStuck({ endings, games }: Summary): boolean {
  return endings.unfinished + endings.cycle >= Math.max(1, 0.01 * games);
}

/** A game's own metric decides for itself what to count, so this says only how many games had no winner. */
export function noWinnerIn(endings: Summary['endings']): string | undefined {
  const games = gamesEnding(endings, NOT_ENDED);
  return games && `Nobody won ${games}.`;
}

function lengthFinding(summary: Summary, { turnName }: Subject): Finding {
  const omitted = leavesOut(summary.endings, NOT_ENDED);
  if (summary.length === undefined) return { tone: 'notice', headline: 'No game ended.', detail: omitted ?? '' };
  const [median, , p95] = lengthReadings(summary, turnName);
  return {
    tone: 'plain',
    headline: `A typical game ${manyStuck(summary) ? 'that ends ' : ''}lasts ${valueText(median.unit, median)}.`,
    detail: sentences(
      `The median is ${estimateText(median.unit, median)}, and 1 game in 20 runs past ${figure(p95.value)}.`,
      omitted,
    ),
  };
}

function stuckFindings(summary: Summary): Finding[] {
  const { endings, games } = summary;
  const share = (endings.unfinished + endings.cycle) / games;
  if (!manyStuck(summary) || share === 1) return [];
  const detail = `${gamesEnding(endings, NOT_ENDED)} of ${figure(games)} are nobody's win, and count towards no length.`;
  return [{ tone: 'notice', headline: `${percent(share)} of games do not finish.`, detail }];
}

export function lengthFindings(summary: Summary, subject: Subject): Finding[] {
  return [lengthFinding(summary, subject), ...stuckFindings(summary)];
}

function gapText({ parts = [] }: Reading): string {
  const [least, most] = extremes(parts.filter(({ games }) => games > 0));
  return `${most.name} wins ${estimateText(SHARE, most)} and ${least.name.toLowerCase()} wins ${estimateText(SHARE, least)}.`;
}

/** Seats this close are as good as even. */
const NARROW_GAP = 0.03;

function noGapFinding(spread: Reading, headline: string, omitted?: string): Finding {
  const detail = `Any gap between the best and the worst is under ${numberIn(POINTS, spread.high, 1)} points.`;
  return { tone: spread.high < NARROW_GAP ? 'good' : 'plain', headline, detail: sentences(detail, omitted) };
}

function seatFindings(summary: Summary): Finding[] {
  if (summary.endings.won === 0 || summary.seats.length < 2) return [];
  const spread = seatSpread(summary);
  const omitted = leavesOut(summary.endings, NOT_WON);
  if (spread.low === 0) return [noGapFinding(spread, 'No seat was found to have an edge.', omitted)];
  const [least, most] = extremes(spread.parts ?? []);
  const mixed = new Set(summary.seats.map(({ bot }) => bot)).size > 1;
  const headline = `${most.name} leads ${least.name.toLowerCase()} by ${valueText(POINTS, spread)}.`;
  const even = `An even share is ${percent(1 / summary.seats.length)}.`;
  const caveat = mixed && 'The seats have different bots, so this measures the bots too.';
  return [{ tone: 'notice', headline, detail: sentences(gapText(spread), even, caveat, omitted) }];
}

/** The rate that all would have if they were equally strong. */
export function evenRate(parts: readonly { readonly value: number; readonly games: number }[]): number {
  const games = parts.reduce((sum, part) => sum + part.games, 0);
  return parts.reduce((sum, part) => sum + part.value * part.games, 0) / games;
}

/** 1 for each that is surely above the even rate and -1 for each surely below, allowing for how many there are. */
export function standouts(parts: readonly Reading[]): number[] {
  const even = evenRate(parts);
  const widening = wideningFor(parts.length);
  return parts.map(({ value, low, high, games }) => {
    if (games === 0) return 0;
    return Number(value - widening * (value - low) > even) - Number(value + widening * (high - value) < even);
  });
}

function fairnessFinding(spread: Reading, title: string, caveat?: string): Finding {
  if (spread.low === 0) return noGapFinding(spread, `${title}: none was found to have an edge.`, caveat);
  const parts = (spread.parts ?? []).toSorted((a, b) => b.value - a.value);
  const sides = standouts(parts);
  const named = (side: number): string[] =>
    parts.filter((_, at) => sides[at] === side).map(({ name, value }) => `${name} (${percent(value)})`);
  const [strong, weak] = [named(1), named(-1).reverse()];
  const [least, most] = extremes(parts.filter(({ games }) => games > 0));
  return {
    tone: 'notice',
    headline: `${most.name} leads ${least.name} by ${valueText(POINTS, spread)}.`,
    detail: sentences(
      `${title}: even is ${percent(evenRate(parts))}.`,
      strong.length > 0 && `Too strong: ${someOf(strong)}.`,
      weak.length > 0 && `Too weak: ${someOf(weak)}.`,
      caveat,
    ),
  };
}

function comebackFindings({ metrics, endings }: Summary): Finding[] {
  const valuesOf = (key: string): MetricSummary['values'] => metrics.find((each) => each.key === key)?.values ?? [];
  const [behind, last] = valuesOf('comebacks');
  const [changes] = valuesOf('leadChanges');
  if (!behind?.games) return [];
  const detail = sentences(
    `In ${percent(last.value)} the winner was last.`,
    `Checked at each tenth of a game, the lead changes ${figure(changes.value, 1)} times.`,
    leavesOut(endings, NOT_WON),
  );
  return [{ tone: 'plain', headline: `${percent(behind.value, 0)} of winners were behind at halfway.`, detail }];
}

/** What a designer should hear first about a batch. */
export function summaryFindings(summary: Summary, subject: Subject): Finding[] {
  const titles = summary.metrics.filter(({ fairness }) => fairness).map(({ title }) => title);
  return [
    ...lengthFindings(summary, subject),
    ...seatFindings(summary),
    ...fairnessSpreads(summary).flatMap((spread, at) =>
      spread.games > 0 ? [fairnessFinding(spread, titles[at], noWinnerIn(summary.endings))] : [],
    ),
    ...comebackFindings(summary),
  ];
}
