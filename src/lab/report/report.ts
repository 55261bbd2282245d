import type { Finding } from '../findings.ts';
import type { Chart } from './chart.ts';
import type { Table } from './table.ts';

export interface Section {
  readonly heading: string;
  readonly note?: string;
  readonly table?: Table;
  readonly charts?: readonly Chart[];
}

/** A report as plain data. `reportPage` turns it into HTML. */
export interface Report {
  readonly title: string;
  /** What was asked. */
  readonly question: string;
  /** What was played, in a few short phrases. */
  readonly facts: readonly string[];
  readonly findings: readonly { readonly heading?: string; readonly items: readonly Finding[] }[];
  readonly sections: readonly Section[];
}
