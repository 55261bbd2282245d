import type { Compared, Comparison } from './compare.ts';
import type { Contrast, Difference, MetricDifferences, Verdict } from './comparison.ts';
import { countOf, figure, percent } from './figures.ts';
import { type Finding, manyStuck, NO_DIFFERENCE, sentences, someOf } from './findings.ts';
import { fairnessSpreads, gamesEnding, NOT_ENDED, NOT_WON, type Reading, seatSpread } from './readings.ts';
import { decimalsIn, estimateText, gapUnit, intervalText, numberIn, POINTS, signedNumber, withWord } from './units.ts';

export const VERDICT_WORDS: Readonly<Record<Verdict, string>> = {
  found: 'differs',
  hint: 'may be luck',
  none: 'none found',
};

export const VERDICT_NOTE =
  'Each interval is 95% on its own, so 1 in 20 misses by luck. A difference counts as found only if it stands after allowing for how many were tested.';

/** `+12 turns`, `-0.4 points`. */
export function changeText(difference: Difference): string {
  const unit = gapUnit(difference.before.unit);
  return withWord(unit, signedNumber(unit, difference.value, decimalsIn(unit, difference)));
}

export function changeInterval(difference: Difference): string {
  return intervalText(gapUnit(difference.before.unit), difference, true);
}

/** The figure before and after, to the same decimals as their difference. */
export function bothSides(difference: Difference): [before: string, after: string] {
  const { before, after } = difference;
  const decimals = decimalsIn(before.unit, difference);
  return [numberIn(before.unit, before.value, decimals), numberIn(before.unit, after.value, decimals)];
}

function subjectOf({ key, name }: Reading): string {
  if (key === 'p95') return 'The length within which 95% end';
  if (/^seat\d+$/.test(key)) return `${name}'s share of wins`;
  return ['unfinished', 'cycle', 'drawn'].includes(key) ? `The share of ${name.toLowerCase()}` : name;
}

/** One difference as a plain sentence. */
export function differenceSentence(difference: Difference): string {
  const subject = subjectOf(difference.before);
  const change = `${changeText(difference)} (${changeInterval(difference)})`;
  const [before, after] = bothSides(difference);
  if (difference.verdict === 'none') return `${subject}: ${NO_DIFFERENCE}; the change is ${change}.`;
  if (difference.verdict === 'hint')
    return `${subject} moved by ${change}, which may be luck: play more games to tell.`;
  const { value, low, high } = difference;
  const size = estimateText(
    gapUnit(difference.before.unit),
    value > 0 ? difference : { value: -value, low: -high, high: -low },
  );
  return `${subject} ${value > 0 ? 'rises' : 'falls'} by ${size}, from ${before} to ${after}.`;
}

const isFound = ({ verdict }: Difference): boolean => verdict === 'found';
const bySize = (a: Difference, b: Difference): number => Math.abs(b.value) - Math.abs(a.value);

type Other = Compared & Contrast;

/** Says how many games of each setup a figure does not count. */
export function eachLeavesOut(
  setups: readonly Pick<Compared, 'name' | 'summary'>[],
  kinds: typeof NOT_WON,
): string | undefined {
  const counts = setups.flatMap(({ name, summary }) => {
    const games = gamesEnding(summary.endings, kinds);
    return games ? [`${games} of ${figure(summary.games)} (${name})`] : [];
  });
  return counts.length === 0 ? undefined : `Leaves out ${counts.join('; ')}.`;
}

function lengthFinding(base: Compared, other: Other): Finding {
  const omitted = eachLeavesOut([base, other], NOT_ENDED);
  const [median, mean] = other.lengths;
  if (median === undefined) {
    return {
      tone: 'notice',
      headline: 'Lengths cannot be compared.',
      detail: sentences('In one setup no game ended.', omitted),
    };
  }
  const found = other.lengths.find(isFound);
  const shown = found === undefined || found === median ? [median, mean] : [found, median];
  const detail = sentences(...shown.map(differenceSentence), omitted);
  if (found === undefined) return { tone: 'plain', headline: `Length: ${NO_DIFFERENCE}.`, detail };
  const games = `${{ median: 'Games', mean: 'On average, games' }[found.before.key] ?? 'The longest games'}`;
  const part = Math.abs(found.value) / found.before.value;
  const by = Number.isFinite(part) ? `${percent(part, part < 0.1 ? 1 : 0)} ` : '';
  const headline = `${games} ${manyStuck(base.summary) || manyStuck(other.summary) ? 'that end ' : ''}run ${by}${found.value > 0 ? 'longer' : 'shorter'}.`;
  return { tone: 'notice', headline, detail };
}

const ENDING_VERBS: Readonly<Record<string, string>> = {
  unfinished: 'are left unfinished',
  cycle: 'go round for ever',
  drawn: 'are drawn',
};

function endingFindings({ endings }: Other): Finding[] {
  return endings.filter(isFound).map((difference) => ({
    tone: 'notice',
    headline: `${difference.value > 0 ? 'More' : 'Fewer'} games ${ENDING_VERBS[difference.before.key]}.`,
    detail: differenceSentence(difference),
  }));
}

function spreadsText(before: Reading, after: Reading): string {
  const [was, is] = [before, after].map((spread) => estimateText(POINTS, spread));
  return `From best to worst is ${is}, against ${was} in the base.`;
}

function seatFindings(base: Compared, other: Other): Finding[] {
  const [before, after] = [seatSpread(base.summary), seatSpread(other.summary)];
  if (before.games === 0 || after.games === 0) return [];
  const omitted = eachLeavesOut([base, other], NOT_WON);
  if (other.seats.length === 0) {
    const headline = 'The numbers of seats differ, so seats are not compared one by one.';
    return [{ tone: 'plain', headline, detail: sentences(spreadsText(before, after), omitted) }];
  }
  const ranked = other.seats.toSorted(bySize);
  const found = ranked.find(isFound);
  const [largest] = ranked;
  const slight = `The largest change, for ${largest.before.name.toLowerCase()}, is ${changeText(largest)} (${changeInterval(largest)}).`;
  const detail = sentences(found ? differenceSentence(found) : slight, spreadsText(before, after), omitted);
  if (found === undefined) return [{ tone: 'plain', headline: `Seats: ${NO_DIFFERENCE}.`, detail }];
  return [
    { tone: 'notice', headline: `${found.before.name} wins ${found.value > 0 ? 'more' : 'less'} often.`, detail },
  ];
}

function fairnessFinding({ title, differences }: MetricDifferences, before: Reading, after: Reading): Finding {
  const moved = differences.filter(isFound).sort(bySize);
  const named = moved.map((each) => `${each.before.name} (${changeText(each)})`);
  const detail = sentences(spreadsText(before, after), moved.length > 0 && `Changed: ${someOf(named)}.`);
  if (after.high < before.low) return { tone: 'good', headline: `${title}: the spread narrows.`, detail };
  if (after.low > before.high) return { tone: 'notice', headline: `${title}: the spread widens.`, detail };
  if (moved.length === 0) return { tone: 'plain', headline: `${title}: ${NO_DIFFERENCE}.`, detail };
  return { tone: 'notice', headline: `${title}: ${moved.length} of ${differences.length} changed.`, detail };
}

function fairnessFindings(base: Compared, other: Other): Finding[] {
  const afters = fairnessSpreads(other.summary);
  return fairnessSpreads(base.summary).flatMap((before) => {
    const after = afters.find(({ key }) => key === before.key);
    const metric = other.metrics.find(({ key }) => key === before.key);
    return metric && after?.games && before.games ? [fairnessFinding(metric, before, after)] : [];
  });
}

/** What a designer should hear first about how one setup differs from the base. */
export function contrastFindings(base: Compared, other: Other): Finding[] {
  return [
    lengthFinding(base, other),
    ...endingFindings(other),
    ...seatFindings(base, other),
    ...fairnessFindings(base, other),
  ];
}

/** `10,000 games`. A comparison that was stopped may have played more of some setups. */
export function gamesOfEach({ base, others }: Comparison): string {
  const counts = [base, ...others].map(({ summary }) => summary.games);
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  return `${least < most ? `${figure(least)} to ` : ''}${countOf(most, 'game')}`;
}

export function precisionSentence(comparison: Comparison): string | undefined {
  const { precision } = comparison;
  if (precision === undefined) return undefined;
  const size = Number((100 * precision.asked).toPrecision(6));
  const aim = `shares to ${size} point${size === 1 ? '' : 's'} and lengths to ${size}%, either way`;
  const games = gamesOfEach(comparison);
  return precision.reached ? `${games} each were enough to give ${aim}.` : `${games} each were too few to give ${aim}.`;
}
