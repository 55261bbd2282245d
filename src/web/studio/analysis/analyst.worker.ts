import '../../no-eval.ts';
import { expose } from 'comlink';
import type { Report } from '../../../lab/report/report.ts';
import { openGame } from '../../open-game.ts';
import { Analyst, type News, type Study } from './analyst.ts';
import { WorkerRunner } from './worker-runner.ts';

let analyst: Analyst;
let hear: (number: number, news: News) => void;
let newest = 0;

const analystWorker = {
  async open(game: string, listener: typeof hear): Promise<void> {
    const runner = new WorkerRunner(game);
    hear = listener;
    analyst = new Analyst(await openGame(game), runner);
  },

  async study(number: number, study: Study): Promise<void> {
    newest = number;
    // Fast typing queues studies while one is read, and only the last is worth reading.
    await new Promise((resolve) => setTimeout(resolve));
    if (number === newest) await analyst.study(study, (news) => hear(number, news));
  },

  /** Drawn here, since a report's charts would hold the page up. */
  async reportPage(report: Report, command: string): Promise<string> {
    const [{ reportPage }, { parseHTML }] = await Promise.all([
      import('../../../lab/report/page.ts'),
      import('linkedom/worker'),
    ]);
    return reportPage(report, command, parseHTML('<!doctype html><html></html>').document);
  },
};
export type AnalystWorker = typeof analystWorker;

expose(analystWorker);
