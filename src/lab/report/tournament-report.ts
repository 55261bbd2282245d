import { spreadOf } from '../differences.ts';
import { countOf, percent } from '../figures.ts';
import { type Finding, leavesOut, lengthFindings, NO_DIFFERENCE, sentences } from '../findings.ts';
import { NOT_WON, type Reading, type Subject } from '../readings.ts';
import type { Tournament } from '../tournament.ts';
import { estimateText, SHARE } from '../units.ts';
import type { Report } from './report.ts';
import { fairnessChart, lengthCharts, seatCharts } from './summary-report.ts';
import type { Table } from './table.ts';

function ranking({ entrants }: Tournament): Reading[] {
  const readings = entrants.map(({ bot, share: value, low, high, games }) => {
    return { key: bot, name: bot, unit: SHARE, games, value, low, high };
  });
  return readings.sort((a, b) => b.value - a.value);
}

function winnerFinding(tournament: Tournament): Finding {
  const { summary, even } = tournament;
  const omitted = leavesOut(summary.endings, NOT_WON);
  if (summary.endings.won === 0) return { tone: 'notice', headline: 'No game was won.', detail: omitted ?? '' };
  const ranked = ranking(tournament);
  const [best, second] = ranked;
  const shares = `${best.name} wins ${estimateText(SHARE, best)} and ${second.name} ${estimateText(SHARE, second)}.`;
  const detail = sentences(shares, `An even share is ${percent(even)}.`, omitted);
  // Any pair might have come first and second, so the risk is shared among them all.
  const risk = 0.05 / ((ranked.length * (ranked.length - 1)) / 2);
  const clear = ranked.length === 2 ? best.low > 0.5 : spreadOf([best, second], true, risk).low > 0;
  if (clear)
    return {
      tone: 'good',
      headline: `${best.name} beats ${ranked.length > 2 ? 'all the others' : second.name}.`,
      detail,
    };
  return { tone: 'plain', headline: `${best.name} and ${second.name}: ${NO_DIFFERENCE}.`, detail };
}

/** Only where games are between two of several bots: at a larger table, a pair's record says little. */
export function headToHead({ entrants, summary }: Tournament): Table | undefined {
  if (summary.seats.length > 2 || entrants.length === 2) return undefined;
  const rows = entrants.map(({ bot, winsOver }, at) => [
    bot,
    ...winsOver.map((wins, other) => {
      const decided = wins + entrants[other].winsOver[at];
      return decided === 0 ? '-' : percent(wins / decided);
    }),
  ]);
  const head = ['', ...entrants.map(({ bot }) => `v. ${bot}`)];
  return { align: 'l'.padEnd(head.length, 'r'), head, rows };
}

export function tournamentReport(tournament: Tournament, subject: Subject): Report {
  const { summary, even } = tournament;
  const note = sentences('Of the won games that each sat in.', leavesOut(summary.endings, NOT_WON));
  const wins = {
    ...fairnessChart('bots', 'Wins by bot', ranking(tournament), note),
    marker: { value: even, label: 'even' },
  };
  return {
    title: subject.title,
    question: 'Which bot plays best?',
    facts: [countOf(summary.games, 'game'), `${summary.seats.length} seats, rotated`, `seed ${summary.seed}`],
    findings: [{ items: [winnerFinding(tournament), ...lengthFindings(summary, subject)] }],
    sections: [
      { heading: 'Wins', charts: summary.endings.won === 0 ? [] : [wins, ...seatCharts(summary)] },
      { heading: 'Head to head', note: "Each row's share of the won games.", table: headToHead(tournament) },
      { heading: 'Length', charts: lengthCharts(summary, subject) },
    ],
  };
}
