import './results.css';
import { Check, Dot, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Chart } from '../../../lab/report/chart.ts';
import type { Report, Section } from '../../../lab/report/report.ts';
import type { Figures } from '../analysis/analyst.ts';
import { ChartView, FigureTable } from './chart-view.tsx';

const MARKS = { good: Check, notice: TriangleAlert, plain: Dot };

function Findings({ report }: { report: Report }): ReactNode {
  return (
    <ul className="panel findings">
      {report.findings
        .flatMap(({ items }) => items)
        .map(({ tone, headline, detail }, at) => {
          const Mark = MARKS[tone];
          return (
            <li key={at} data-tone={tone}>
              <Mark />
              <b>{headline}</b>
              <p className="soft">{detail}</p>
            </li>
          );
        })}
    </ul>
  );
}

function views(charts: readonly Chart[]): ReactNode {
  return charts.map((chart) => <ChartView key={chart.key} chart={chart} />);
}

function chartsOf(sections: readonly Section[]): Chart[] {
  return sections.flatMap(({ charts = [] }) => charts);
}

function Contrast({ report, outdated }: { report: Report; outdated: boolean }): ReactNode {
  const { heading, note, table } = report.sections[report.sections.length - 1];
  return (
    <>
      <h2>
        What changed <small className="soft">{outdated ? 'before this edit; comparing again…' : report.facts[0]}</small>
      </h2>
      <Findings report={report} />
      {table && (
        <div className="panel whole">
          <FigureTable table={table} label={heading} />
          <p className="soft">{note}</p>
        </div>
      )}
      {views(chartsOf(report.sections))}
    </>
  );
}

/** The lab's report, with the heat map, length and fairness first, and the comparison next. */
export default function Results({ figures, comparison }: { figures: Figures; comparison?: Report }): ReactNode {
  const { report } = figures;
  const all = chartsOf(report.sections);
  const chief = chartsOf(report.sections.filter(({ heading }) => heading === 'Length' || heading === 'Fairness'));
  const first = [...all.filter(({ type }) => type === 'heat').slice(0, 1), ...chief];
  return (
    <>
      {views(first)}
      {comparison && <Contrast report={comparison} outdated={comparison !== figures.comparison} />}
      <h2>Inside the game</h2>
      <Findings report={report} />
      {views(all.filter((chart) => !first.includes(chart)))}
    </>
  );
}
