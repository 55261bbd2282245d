import type { Page } from 'playwright-core';
import type { App } from '../src/web/testing/browser.ts';
import type { Row } from './measure.ts';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args: { readonly name?: string };
}

/** From a trace, since the page's own long-task observer hears nothing under 50 ms. */
export async function* longestTask(
  app: App,
  work: string,
  page: Page,
  play: () => Promise<unknown>,
): AsyncIterable<Row> {
  await app.browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await play();
  const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse(String(await app.browser.stopTracing()));
  await page.context().close();
  const thread = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const mains = new Set(traceEvents.filter(({ args }) => args.name === 'CrRendererMain').map(thread));
  const tasks = traceEvents.filter((event) => event.name === 'RunTask' && mains.has(thread(event)));
  if (tasks.length === 0) throw new Error('The trace holds no main-thread task.');
  const longest = (clock: 'dur' | 'tdur'): number => tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0);
  yield { work: `Longest task, ${work}`, value: longest('dur') / 1000, unit: 'ms', must: 50, lowerIsBetter: true };
  yield { work: '  the same, by its CPU time', value: longest('tdur') / 1000, unit: 'ms' };
}
