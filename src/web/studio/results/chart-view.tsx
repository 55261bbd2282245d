import { memo, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Chart } from '../../../lab/report/chart.ts';
import { drawChart, inkColour, seriesDashes } from '../../../lab/report/draw.ts';
import { chartTable, type Table } from '../../../lab/report/table.ts';
import { callOff, inOwnFrame } from '../../own-frame.ts';

export function FigureTable({ table: { align, head, rows }, label }: { table: Table; label: string }): ReactNode {
  const side = (column: number): string | undefined => (align[column] === 'l' ? 'left' : undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className="figure-table" tabIndex={0} aria-label={label}>
      <table>
        <thead>
          <tr>
            {head.map((text, column) => {
              const Cell = text === '' ? 'td' : 'th';
              return (
                <Cell key={column} className={side(column)}>
                  {text}
                </Cell>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, at) => (
            <tr key={at}>
              {cells.map((text, column) => (
                <td key={column} className={side(column)}>
                  {text}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** One of the lab's charts, drawn to fit, and only while it is near the screen. */
export const ChartView = memo(({ chart }: { chart: Chart }): ReactNode => {
  const box = useRef<HTMLDivElement>(null);
  const latest = useRef(chart);
  const redraw = useRef(() => {});
  const [listed, setListed] = useState(false);

  useEffect(() => {
    const element = box.current as HTMLDivElement;
    let [near, width] = [false, 0];
    let drawn: { chart: Chart; width: number } | undefined;
    const draw = (): void => {
      drawn = { chart: latest.current, width };
      element.replaceChildren(drawChart(latest.current, document, width));
    };
    redraw.current = () => {
      if (near && width > 0 && (drawn?.chart !== latest.current || drawn.width !== width)) inOwnFrame(draw);
    };
    const watching = new IntersectionObserver((entries) => {
      near = entries[entries.length - 1].isIntersecting;
      redraw.current();
    });
    const sizing = new ResizeObserver(([{ contentRect }]) => {
      width = Math.floor(contentRect.width);
      redraw.current();
    });
    for (const observer of [watching, sizing]) observer.observe(element);
    return () => {
      for (const observer of [watching, sizing]) observer.disconnect();
      callOff(draw);
    };
  }, []);

  useEffect(() => {
    latest.current = chart;
    redraw.current();
  }, [chart]);

  return (
    <figure className="panel chart-view" data-chart={chart.key}>
      <figcaption>
        <h3>{chart.title}</h3>
      </figcaption>
      {chart.type === 'lines' && chart.series.length > 1 && (
        <ul className="row legend">
          {chart.series.map(({ name }, at) => (
            <li key={at}>
              <svg width="26" height="8" aria-hidden="true">
                <path d="M0 4h26" stroke={inkColour(at)} strokeWidth="2.5" strokeDasharray={seriesDashes(at)} />
              </svg>{' '}
              {name}
            </li>
          ))}
        </ul>
      )}
      <div ref={box} className="drawing" />
      <p className="soft">{chart.note}</p>
      <details onToggle={({ currentTarget }) => setListed(currentTarget.open)}>
        <summary>Figures</summary>
        {listed && <FigureTable table={chartTable(chart)} label={`Figures: ${chart.title}`} />}
      </details>
    </figure>
  );
});
