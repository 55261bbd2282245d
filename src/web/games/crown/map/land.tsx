import { memo, type ReactNode } from 'react';
import type { Content } from '../../../../games/crown/content/entries.ts';
import type { Point } from '../../../../games/crown/content/grid.ts';
import { vars } from '../../../design/seat.tsx';
import { Drawing } from '../drawing.tsx';
import { type Border, between, curve, lieOf, type Passage, SHORE } from './lie.ts';
import { lookOf, MOTIFS } from './terrains.ts';

const DRAWING = 52;
/** Where motifs may stand, from a space's middle: clear of its drawing, its name and its roads. */
const SCATTER = [
  [-35, -27],
  [-21, -35],
  [22, -34],
  [36, -24],
  [-36, -10],
  [37, 17],
  [-35, 19],
];

function scattered({ x, y }: Point, motif: string, at: number): string {
  const spots = SCATTER.filter((_, spot) => (spot + 3 * at) % 7 !== 0);
  const foot = ([dx, dy]: number[], spot: number): string =>
    `M${x + dx + (((at + spot) * 7) % 5) - 2} ${y + dy + (((at * spot) % 5) - 2)}`;
  return spots.map((spot, nth) => foot(spot, nth) + motif).join('');
}

function polygon(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}Z`;
}

function Barrier({ border: { kind, points } }: { border: Border }): ReactNode {
  const d = curve(points);
  const layers =
    kind === 'river'
      ? ['bank', 'shallows', 'water', 'ripples', 'eddies']
      : ['wall-shadow', 'wall-foot', 'wall-top', 'battlements'];
  return layers.map((layer) => <path key={layer} className={layer} d={d} />);
}

function Crossing({ passage: { kind, from, to } }: { passage: Passage }): ReactNode {
  const { x, y } = between(from.middle, to.middle);
  const angle = (Math.atan2(to.middle.y - from.middle.y, to.middle.x - from.middle.x) * 180) / Math.PI;
  if (kind === 'bridge') {
    return (
      <g className="bridge" transform={`translate(${x} ${y}) rotate(${angle})`}>
        <path className="cast-shadow" d="M-12-15h24v33h-24z" />
        <path className="deck-boards" d="M-20-13q20 4 40 0v26q-20-4-40 0z" />
        <path className="planks" d="M-13-11v22M-6.5-11v22M0-11v22M6.5-11v22M13-11v22" />
        <path className="parapet" d="M-21-16q21 5 42 0v5q-21 5-42 0zM-21 16q21-5 42 0v-5q-21-5-42 0z" />
      </g>
    );
  }
  return (
    <g className={`gateway ${kind}`} transform={`translate(${x} ${y})`}>
      {kind === 'gate' && <path className="towers" d="M-19 15v-30h3v3h3v-3h3v3h3v2h14v-2h3v-3h3v3h3v-3h3v30z" />}
      <path
        className="doorway"
        d="M-8 15v-14a8 8 0 0 1 16 0v14z"
        transform={kind === 'door' ? 'translate(0 -4)' : undefined}
      />
      <path
        className="bars"
        d={kind === 'gate' ? 'M-4-5v20M0-7v22M4-5v20M-8 2h16M-8 9h16' : 'M0-3a1.5 1.5 0 1 1 .1 0v6'}
      />
    </g>
  );
}

/** The painted map, which changes only with the content. */
export const Land = memo(({ content }: { content: Content }): ReactNode => {
  const { width, height, plots, rings, borders, passages } = lieOf(content);
  const all = [...plots.values()].map((plot, at) => ({
    ...plot,
    at,
    ...lookOf(plot, content.regions[plot.ring].pace, at),
  }));
  const coast = all.map(({ outline }) => polygon(outline)).join('');
  const loops = rings.filter((ring) => ring.length > 1).map((ring) => polygon(ring.map(({ middle }) => middle)));
  const roads = [...loops, ...passages.map(({ from, to }) => polygon([from.middle, to.middle]).slice(0, -1))].join('');
  return (
    <svg className="land" viewBox={`${-SHORE} ${-SHORE} ${width + 2 * SHORE} ${height + 2 * SHORE}`} aria-hidden="true">
      <defs>
        <radialGradient id="sunlit">
          <stop offset="0.1" stopColor="#fffbe0" stopOpacity="0.42" />
          <stop offset="0.85" stopColor="#fffbe0" stopOpacity="0" />
        </radialGradient>
      </defs>
      <path className="cliff" d={coast} />
      <path className="beach" d={coast} />
      {all.map(({ space, middle, outline, ground, motif, at }) => (
        <g key={space.id} style={vars({ ground })}>
          <path className="ground" d={polygon(outline)} />
          <circle cx={middle.x} cy={middle.y - 6} r="52" fill="url(#sunlit)" />
          <path className={`motif ${motif}`} d={scattered(middle, MOTIFS[motif], at)} />
        </g>
      ))}
      <path className="road-edge" d={roads} />
      <path className="road" d={roads} />
      {borders.map((border, at) => (
        <Barrier key={at} border={border} />
      ))}
      <path className="dusk" d={coast} />
      {passages.map((passage, at) => (
        <Crossing key={at} passage={passage} />
      ))}
      {all.map(({ space, middle: { x, y }, ground, paint }) => (
        <g key={space.id} style={vars({ ground, paint })}>
          <ellipse className="cast-shadow" cx={x} cy={y + 14} rx="25" ry="6" />
          <Drawing name={space.icon} className="landmark" x={x - DRAWING / 2} y={y - DRAWING / 2 - 10} size={DRAWING} />
        </g>
      ))}
    </svg>
  );
});
