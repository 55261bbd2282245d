import type { Command } from 'commander';
import { botKinds } from '../../engine/bot.ts';
import type { Game } from '../../engine/game.ts';
import { chooseSetup } from '../../engine/setup.ts';
import type { GameTypes } from '../../engine/types.ts';
import { turnLimit } from '../../lab/batch.ts';
import { countOf, percent } from '../../lab/figures.ts';
import { headToHead, tournamentReport } from '../../lab/report/tournament-report.ts';
import { playTournament, type Tournament, tableSize, tournamentBatch, tournamentJson } from '../../lab/tournament.ts';
import { type ChosenGame, requireGame } from '../game-choice.ts';
import { addLabOptions, batchFrom, type LabOptions } from '../lab/lab-options.ts';
import { writeReport } from '../lab/report-file.ts';
import { printJson, runBatch } from '../lab/run-lab.ts';
import { endingLines, leftOut, shareLines, titleLines } from '../lab/summary-text.ts';
import { columns, dim, heading } from '../lab/text.ts';
import { plainText } from '../plain-text.ts';
import { setupRequestFrom } from '../setup-options.ts';

function verdict({ entrants }: Tournament): string[] {
  if (entrants.length > 2) return [];
  const [better, worse] = entrants.toSorted((a, b) => b.wins - a.wins);
  const found = `${better.bot} beats ${worse.bot}: its whole interval is above 50%.`;
  return ['', `  ${better.low > 0.5 ? plainText(found) : 'No difference found at this sample size.'}`];
}

function pairLines(tournament: Tournament): string[] {
  const { entrants } = tournament;
  const rows = headToHead(tournament)?.rows.map((row, at) => [`${at + 1}`, ...row.map(plainText)]);
  if (rows === undefined) return [];
  const header = ['', '', ...entrants.map((_, at) => dim(`v. ${at + 1}`))];
  return [
    heading('Head to head', "each row's share of the won games"),
    ...columns(`rl${'r'.repeat(rows.length)}`, [header, ...rows]),
  ];
}

function standingLines(tournament: Tournament): string[] {
  const { entrants, even, summary } = tournament;
  const omitted = leftOut(summary.endings, ['drawn', 'cycle', 'unfinished']);
  if (summary.endings.won === 0) return [heading('Wins'), '  No game was won.', ...omitted];
  const ranked = entrants.toSorted((a, b) => b.share - a.share);
  return [
    heading('Wins', `shares of each bot's won games, with 95% intervals; even is ${percent(even)}`),
    ...shareLines(ranked.map((entrant) => ({ ...entrant, names: [entrant.bot] }))),
    ...omitted,
    ...verdict(tournament),
    ...pairLines(tournament),
  ];
}

async function hold<G extends GameTypes>(game: Game<G>, chosen: ChosenGame, options: LabOptions): Promise<void> {
  const { seats = Object.keys(botKinds(game)), players = tableSize(game, seats) } = options;
  const setup = chooseSetup(game, setupRequestFrom(game, { ...options, seats: undefined, players }));
  const batch = tournamentBatch(batchFrom(game, setup, { ...options, seats }));
  const { value: tournament, seconds } = await runBatch(chosen, options, batch, (runner, run) =>
    playTournament(game, batch, runner, run),
  );
  const { summary } = tournament;
  if (options.json) printJson({ ...tournamentJson(tournament), seconds });
  if (summary.games === 0) return;
  const lines = [
    ...titleLines(game, summary, seconds),
    dim(`The games take ${countOf(batch.lineups?.length ?? 1, 'seating')} in turn.`),
    ...standingLines(tournament),
    ...endingLines(summary.endings, game.turnName, turnLimit(game, batch)),
  ];
  if (!options.json) console.log(lines.join('\n'));
  await writeReport(game, options, () => tournamentReport(tournament, game));
}

export function define(command: Command, named: ChosenGame | undefined): void {
  addLabOptions(command, named)
    .addHelpText(
      'after',
      '\n--seats lists the bots that enter (default: all the game has), and --players the size of a table.',
    )
    .action(async (operand: string | undefined, options: LabOptions) => {
      const chosen = requireGame(named, operand);
      await chosen.use((game) => hold(game, chosen, options));
    });
}
