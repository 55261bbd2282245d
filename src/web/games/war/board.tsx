import './war.css';
import type { ReactNode } from 'react';
import type { GameEvent, Seat } from '../../../engine/types.ts';
import type { PlayerStats, War } from '../../../games/war/types.ts';
import { figure } from '../../../lab/figures.ts';
import { LineChart } from '../../design/line-chart.tsx';
import { Token } from '../../design/seat.tsx';
import { OwnFrame } from '../../own-frame.ts';
import type { Board, BoardProps } from '../../table/board.ts';
import { Arena } from './arena.tsx';
import { MOST_IN_RING, MOST_IN_ROWS } from './places.ts';

/** Every seat where there is room, or else those with most cards, in seat order. */
function leaders(players: readonly PlayerStats[], most: number): Seat[] {
  return [...players.keys()]
    .sort((a, b) => players[b].cards - players[a].cards || players[b].battles - players[a].battles)
    .slice(0, most)
    .sort((a, b) => a - b);
}

function mostShown(racing: boolean): number {
  return racing ? MOST_IN_RING : MOST_IN_ROWS;
}

function Stats({ view: { players, battles }, cast, racing }: BoardProps<War>): ReactNode {
  const most = mostShown(racing);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className="panel war-stats" tabIndex={0} aria-label="Stats">
      <table className="figures">
        <thead>
          <tr>
            {[`Battle ${figure(battles)}`, 'Fierceness', 'Cards', 'Battles', 'Won'].map((heading, at) => (
              <th key={at} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {leaders(players, most).map((seat, row) => {
            const { fierceness, cards, battles: fought, won } = players[seat];
            return (
              <tr key={row} className={cards === 0 ? 'soft' : undefined}>
                <th scope="row" className="clipped">
                  <Token seat={seat} /> {cast.names[seat]}
                </th>
                <td>{cards === 0 ? 0 : fierceness.toFixed(2)}</td>
                <td>{figure(cards)}</td>
                <td>{figure(fought)}</td>
                <td>{figure(won)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {players.length > most && (
        <p className="soft">
          The {most} best placed of {players.length} players.
        </p>
      )}
    </section>
  );
}

function Charts({ view, timeline, cast }: BoardProps<War>): ReactNode {
  const views = [...timeline.map((moment) => moment.view).filter(({ battles }) => battles < view.battles), view];
  const turns = views.map(({ battles }) => battles);
  const seats = leaders(view.players, MOST_IN_RING);
  const series = (read: (stats: PlayerStats) => number | undefined) =>
    seats.map((seat) => ({ seat, name: cast.names[seat], values: views.map(({ players }) => read(players[seat])) }));
  const untilOut = series(({ cards }) => cards).map((line) => ({
    ...line,
    values: line.values.map((cards, at) => (line.values[at - 1] === 0 ? undefined : cards)),
  }));
  return (
    <div className="panel war-charts">
      <LineChart title="Cards" turns={turns} series={untilOut} format={String} />
      <LineChart
        title="Fierceness"
        turns={turns}
        series={series(({ cards, fierceness }) => (cards > 0 ? fierceness : undefined))}
        grounded={false}
        format={(value) => String(Number(value.toFixed(2)))}
      />
    </div>
  );
}

function Table(props: BoardProps<War>): ReactNode {
  const { players } = props.view;
  const living = players.filter(({ cards }) => cards > 0).length;
  return (
    <div className="war">
      <Arena {...props} seated={leaders(players, Math.min(mostShown(props.racing), Math.max(MOST_IN_RING, living)))} />
      <OwnFrame lagging={props.blurred}>
        <Stats {...props} />
        <Charts {...props} />
      </OwnFrame>
    </div>
  );
}

function beat({ type, data }: GameEvent<War>): number {
  if (type === 'battle') return 1150;
  // Each further tie is given longer to sink in.
  if (type === 'war') return 1100 + 250 * Math.min(data.depth, 3);
  if (type === 'laid') return data.faceDown > 0 ? 1250 : 800;
  return type === 'out' ? 250 : 500;
}

export default { Table, beat } satisfies Board<War>;
