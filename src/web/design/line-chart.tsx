import './line-chart.css';
import type { ReactNode } from 'react';
import type { Seat } from '../../engine/types.ts';
import { seatColour, Token } from './seat.tsx';

interface LineChartProps {
  readonly title: string;
  /** The horizontal place of each point, in order. */
  readonly turns: readonly number[];
  /** A line stops at its first undefined value. */
  readonly series: readonly {
    readonly seat: Seat;
    readonly name: string;
    readonly values: readonly (number | undefined)[];
  }[];
  /** Whether the axis starts at zero. */
  readonly grounded?: boolean;
  format(value: number): string;
}

/** A line for each seat, with its token at the end so that no legend or colour is needed. */
export function LineChart({ title, turns, series, grounded = true, format }: LineChartProps): ReactNode {
  const lines = series.map((each) => {
    const end = each.values.indexOf(undefined);
    return { ...each, values: each.values.slice(0, end < 0 ? undefined : end) as number[] };
  });
  const all = lines.flatMap(({ values }) => values);
  const low = grounded || all.every((value) => value === all[0]) ? 0 : Math.floor(Math.min(...all));
  const high = Math.max(low + 1, Math.ceil(Math.max(...all)));
  const x = (at: number): number => (100 * turns[at]) / (turns.at(-1) || 1);
  const y = (value: number): number => 100 - (100 * (value - low)) / (high - low);
  const latest = lines.flatMap(({ name, values }) =>
    values.length < turns.length ? [] : [`${name} ${format(values[values.length - 1])}`],
  );
  return (
    <figure className="line-chart">
      <figcaption className="eyebrow">{title}</figcaption>
      <div role="img" aria-label={`Now: ${latest.join(', ')}`}>
        <div className="chart-axis">
          <span>{format(high)}</span>
          <span>{format(low)}</span>
        </div>
        <div className="chart-plot">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <path className="chart-rules" d="M0 0h100M0 50h100M0 100h100" />
            {lines.map(({ seat, values }) => (
              <polyline
                key={seat}
                style={{ color: seatColour(seat) }}
                points={values.map((value, at) => `${x(at).toFixed(1)},${y(value).toFixed(1)}`).join(' ')}
              />
            ))}
          </svg>
          {lines.map(({ seat, values }) => {
            const last = values.length - 1;
            return (
              last >= 0 && (
                <span key={seat} style={{ left: `${x(last)}%`, top: `${y(values[last])}%` }}>
                  <Token seat={seat} />
                </span>
              )
            );
          })}
        </div>
      </div>
    </figure>
  );
}
