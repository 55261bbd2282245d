import type { Report } from '../lab/report/report.ts';

/** A report as one self-contained page, which ends with `command`. The chart libraries load only now. */
export async function reportHtml(report: Report, command: string): Promise<string> {
  const [{ reportPage }, { parseHTML }] = await Promise.all([import('../lab/report/page.ts'), import('linkedom')]);
  return reportPage(report, command, parseHTML('<!doctype html><html></html>').document);
}
