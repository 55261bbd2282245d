import { proxy, type Remote } from 'comlink';
import type { Problem } from '../../../engine/problems.ts';
import type { GameTypes } from '../../../engine/types.ts';
import type { Report } from '../../../lab/report/report.ts';
import { Listeners } from '../../listeners.ts';
import { spawn } from '../../local/spawn.ts';
import type { Draft } from '../draft.ts';
import type { Figures, News, Study } from './analyst.ts';
import type { AnalystWorker } from './analyst.worker.ts';

/** The latest that is known. A setup and figures stay until newer ones come, so that the screen never blanks. */
export interface Known {
  /** The draft whose problems these are. */
  readonly checked?: Draft;
  readonly problems: readonly Problem[];
  readonly setup?: GameTypes['setup'];
  readonly unplayableBaseline?: boolean;
  readonly figures?: Figures;
  /** The figures' comparison or, while theirs is yet to come, the one before it, which holds its place on the page. */
  readonly comparison?: Report;
  /** The figures are those of the study last asked for. */
  readonly fresh: boolean;
  /** Why the games stopped. */
  readonly failure?: unknown;
}

/** The page's side of the analyst's worker, which ends, with its players, when `gone` fires. */
export class Analysis {
  known: Known = { problems: [], fresh: false };
  private readonly listeners = new Listeners();
  readonly subscribe = this.listeners.subscribe;
  private readonly worker: Promise<Remote<AnalystWorker>>;
  private asked = 0;
  private draft: Draft | undefined;

  constructor(
    game: string,
    gone: AbortSignal,
    private readonly onPlayable: (draft: Draft) => void,
  ) {
    const thread = new Worker(new URL('./analyst.worker.ts', import.meta.url), { type: 'module' });
    gone.addEventListener('abort', () => thread.terminate());
    const listener = proxy((number: number, news: News) => this.hear(number, news));
    this.worker = spawn<AnalystWorker, void>(thread, (worker) => worker.open(game, listener)).then(
      ([worker]) => worker,
    );
  }

  study(study: Study): void {
    const number = ++this.asked;
    this.draft = study.draft;
    this.learn({ fresh: false, failure: undefined });
    this.worker
      .then((worker) => worker.study(number, study))
      .catch((failure: unknown) => number === this.asked && this.learn({ failure }));
  }

  async reportPage(report: Report, command: string): Promise<string> {
    return (await this.worker).reportPage(report, command);
  }

  private hear(number: number, news: News): void {
    if (number !== this.asked || this.draft === undefined) return;
    if (news.setup) this.onPlayable(this.draft);
    const { figures } = news;
    const comparison = figures?.comparing === false ? undefined : (figures?.comparison ?? this.known.comparison);
    this.learn({ ...news, comparison, checked: this.draft, fresh: figures !== undefined });
  }

  private learn(change: Partial<Known>): void {
    this.known = { ...this.known, ...change };
    this.listeners.tell();
  }
}
