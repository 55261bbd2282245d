import type { Game } from '../../../engine/game.ts';
import { InputError, type Problem } from '../../../engine/problems.ts';
import { chooseSetup } from '../../../engine/setup.ts';
import type { GameTypes } from '../../../engine/types.ts';
import { type Batch, defaultBots } from '../../../lab/batch.ts';
import { type Comparison, compare } from '../../../lab/compare.ts';
import { comparisonReport } from '../../../lab/report/comparison-report.ts';
import type { Report } from '../../../lab/report/report.ts';
import { summaryReport } from '../../../lab/report/summary-report.ts';
import { addResult, type BatchResult, emptyResult } from '../../../lab/result.ts';
import type { Runner } from '../../../lab/runner.ts';
import { summarise } from '../../../lab/summary.ts';
import type { Draft } from '../draft.ts';
import { type Headline, headlinesOf } from './headlines.ts';
import { remembering } from './remembering.ts';
import { SEED } from './seed.ts';

/** Milliseconds before the first figures, which one or two games would make wild, and between later ones. */
const FIRST_FIGURES = 40;
const BETWEEN_FIGURES = 300;
const DRAFTS_REMEMBERED = 6;

export interface Study {
  readonly draft: Draft;
  readonly baseline?: { readonly label: string; readonly draft: Draft };
  readonly games: number;
}

export interface Figures {
  readonly games: number;
  readonly done: boolean;
  readonly headlines: readonly Headline[];
  readonly report: Report;
  readonly comparison?: Report;
  /** There is a version to compare with, though the first comparison may be yet to come. */
  readonly comparing: boolean;
}

/** A study's news is first `problems` or `setup`, and then figures again and again. */
export interface News {
  readonly problems?: readonly Problem[];
  readonly setup?: GameTypes['setup'];
  /** The version to compare with has problems of its own. */
  readonly unplayableBaseline?: boolean;
  readonly figures?: Figures;
}

type Players = Pick<Batch, 'setup' | 'bots'>;

/** Reads drafts with the game's own readers, and puts them to the lab. A new study ends the one before. */
export class Analyst {
  private readonly runner: Runner;
  private readonly readings = new Map<string, Players | InputError>();
  private latest = new AbortController();

  constructor(
    private readonly game: Game<GameTypes>,
    runner: Runner,
  ) {
    this.runner = remembering(runner);
  }

  async study({ draft, baseline, games }: Study, tell: (news: News) => void): Promise<void> {
    const { game } = this;
    this.latest.abort();
    this.latest = new AbortController();
    const { signal } = this.latest;
    const own = this.read(draft);
    if (own instanceof InputError) return tell({ problems: own.problems });
    const base = baseline && this.read(baseline.draft);
    tell({ setup: own.setup, problems: [], unplayableBaseline: base instanceof InputError });

    const trial = { seed: SEED, games, detail: true };
    const batch = { ...trial, ...own, first: 0 };
    const earlier = emptyResult(own.setup.players);
    const comparing = baseline !== undefined && base !== undefined && !(base instanceof InputError) && base !== own;
    let comparison: Comparison | undefined;
    let due = performance.now() + FIRST_FIGURES;
    const publish = (result: BatchResult, done: boolean): void => {
      const summary = summarise(game, batch, result);
      const headlines = headlinesOf(summary, game.turnName, comparison);
      const reports = {
        report: summaryReport(summary, game),
        comparison: comparison && comparisonReport(comparison, game),
      };
      tell({ figures: { games: result.games, done, headlines, comparing, ...reports } });
      due = performance.now() + BETWEEN_FIGURES;
    };
    // A comparison is made only each time the games double, so the draft's own games are watched on their way to it.
    const watched: Runner = {
      run: async (part, options) => {
        if (part.setup !== own.setup) return this.runner.run(part, options);
        const onProgress = (soFar: BatchResult): void => {
          if (performance.now() >= due && !signal.aborted) publish(addResult(structuredClone(earlier), soFar), false);
        };
        const result = await this.runner.run(part, { ...options, onProgress });
        addResult(earlier, result);
        return result;
      },
    };

    if (comparing) {
      const setups = [
        { ...base, name: baseline.label },
        { ...own, name: 'this version' },
      ];
      const onInterim = (soFar: Comparison): void => {
        comparison = soFar;
      };
      comparison = await compare(game, watched, { ...trial, setups }, { signal, onInterim });
    } else await watched.run(batch, { signal });
    if (!signal.aborted) publish(earlier, true);
  }

  /** Equal drafts give the same object, by which their games are remembered. */
  private read(draft: Draft): Players | InputError {
    const key = JSON.stringify([draft.files, draft.players, draft.bot]);
    const reading = this.readings.get(key) ?? this.readAfresh(draft);
    this.readings.delete(key);
    this.readings.set(key, reading);
    for (const oldest of this.readings.keys()) if (this.readings.size > DRAFTS_REMEMBERED) this.readings.delete(oldest);
    return reading;
  }

  private readAfresh({ files, players, bot }: Draft): Players | InputError {
    try {
      const setup = chooseSetup(this.game, { files, players });
      return { setup, bots: defaultBots(this.game, setup).map((usual) => bot ?? usual) };
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  }
}
