export * as z from 'zod';
export { type Bot, type BotKind, botKind, createBot } from './engine/bot.ts';
export type { Choice, Decision, Decisions, Field, Offer, OpenDecision } from './engine/decision.ts';
export { defineGame, type GameDefinition } from './engine/define-game.ts';
export { DirectTable } from './engine/direct-table.ts';
export type { Frame, Prompt } from './engine/frame.ts';
export type { AnyGame, FilesByRole, Game, Narration, Rules, Setups } from './engine/game.ts';
export type { LogLine, Position } from './engine/history.ts';
export type { Line, Panel } from './engine/layout.ts';
export { Match, type MatchOptions, type NewMatch } from './engine/match.ts';
export { type Measure, type Metric, Tally, type Watcher } from './engine/metrics.ts';
export { Playout } from './engine/playout.ts';
export { InputError, type Problem } from './engine/problems.ts';
export { pick, type Random, rollDie, SeededRandom, shuffle } from './engine/random.ts';
export { Replay } from './engine/replay.ts';
export { type Occupant, readSave, type Save } from './engine/save.ts';
export { changeSetup, chooseSetup, type SetupRequest, writeSetup } from './engine/setup.ts';
export type { SourceFile } from './engine/source-file.ts';
export type { Table } from './engine/table.ts';
export { type Answer, type Cast, type Ending, type GameTypes, type Outcome, type Seat, wonBy } from './engine/types.ts';
export { CATALOGUE, loadGame } from './games/catalogue.ts';
export { crown } from './games/crown/game.ts';
export type { Crown } from './games/crown/types.ts';
export { hoarding } from './games/hoarding/game.ts';
export type { Hoarding } from './games/hoarding/types.ts';
export { war } from './games/war/game.ts';
export type { War } from './games/war/types.ts';
export type { Batch, GameRow } from './lab/batch.ts';
export type { BotRequest, BotTurn, Future, UsersBot } from './lab/bot-request.ts';
export type { Compared, Comparison } from './lab/compare.ts';
export type { Contrast, Difference, Verdict } from './lab/comparison.ts';
export { contrastFindings } from './lab/comparison-findings.ts';
export type { MetricSummary, MetricValue } from './lab/detail.ts';
export { type Finding, summaryFindings } from './lab/findings.ts';
export type { Lengths } from './lab/lengths.ts';
export type { Reading } from './lab/readings.ts';
export { comparisonReport } from './lab/report/comparison-report.ts';
export type { Report } from './lab/report/report.ts';
export { summaryReport } from './lab/report/summary-report.ts';
export { sweepReport } from './lab/report/sweep-report.ts';
export { tournamentReport } from './lab/report/tournament-report.ts';
export { tuningReport } from './lab/report/tuning-report.ts';
export { addResult, type BatchResult } from './lab/result.ts';
export type { Runner, RunOptions } from './lab/runner.ts';
export { type Budget, searchAnswer, type WeighedChoice, type Weighing, weighChoices } from './lab/search.ts';
export { type Estimate, shareOf } from './lab/statistics.ts';
export { type SeatSummary, type Summary, summarise, summaryJson } from './lab/summary.ts';
export type { Sweep } from './lab/sweep.ts';
export { sweepFindings } from './lab/sweep-findings.ts';
export type { Entrant, Tournament } from './lab/tournament.ts';
export { tuningFindings } from './lab/tuning/findings.ts';
export type { Tuning } from './lab/tuning/tune.ts';
export {
  type BatchOptions,
  batchFor,
  runnerFor,
  type SimulateOptions,
  simulate,
  tournament,
  type WhereToRun,
} from './runners/library.ts';
export { reportHtml } from './runners/report-html.ts';
export { type BaseOptions, compare, type Rival, sweep, tune } from './runners/studies.ts';
export type { OpenRunner } from './runners/thread-runner.ts';
