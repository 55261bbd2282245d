import type { ReactNode } from 'react';
import { counted } from '../../../engine/narrator.ts';
import type { Hoarding, PlayerView, View } from '../../../games/hoarding/types.ts';
import { money } from '../../../games/hoarding/words.ts';
import { LineChart } from '../../design/line-chart.tsx';
import { seatColour, Token, vars } from '../../design/seat.tsx';
import type { BoardProps } from '../../table/board.ts';
import { cashChanges } from './acted.ts';
import { DeedChip } from './marks.tsx';

const MOST_CHIPS = 60;
const compact = new Intl.NumberFormat('en', {
  notation: 'compact',
  style: 'currency',
  currency: 'USD',
  minimumFractionDigits: 0,
  maximumSignificantDigits: 3,
});

function notes({ inGame, netWorth, inJail, passes, lapsToGo }: PlayerView): string {
  if (!inGame) return 'Out of the game';
  const all = [
    `Worth ${money(netWorth)}`,
    inJail && 'in jail',
    passes > 0 && counted(passes, 'pass', 'passes'),
    lapsToGo > 0 && `${counted(lapsToGo, 'lap')} to go`,
  ];
  return all.filter(Boolean).join(' · ');
}

export function Players({ view, cast, events, acting, step, outcome, seatStatus }: BoardProps<Hoarding>): ReactNode {
  const last = events.at(-1);
  const changes = new Map(acting && last ? cashChanges(last) : []);
  const deeds = [...view.spaces.entries()]
    .filter(([, { owner }]) => owner !== undefined)
    .sort(([, a], [, b]) => (a.group ?? 0) - (b.group ?? 0));
  return (
    <ul className="purses" aria-label="Players">
      {view.players.map((player, seat) => {
        const held = deeds.filter(([, { owner }]) => owner === seat);
        const change = changes.get(seat) ?? 0;
        const current = outcome ? outcome.winners.includes(seat) : seat === view.current;
        return (
          <li
            key={seat}
            className={player.inGame ? 'purse' : 'purse out'}
            style={vars({ seat: seatColour(seat) })}
            aria-current={current}
          >
            <Token seat={seat} />
            <b className="clipped">{cast.names[seat]}</b>
            {player.inGame && <b className="display cash">{money(player.cash)}</b>}
            <small>
              {notes(player)} {seatStatus(seat)}
              {player.inGame && (
                <span className="unseen">
                  On {view.spaces[player.position].name}, with {counted(held.length, 'deed')}.
                </span>
              )}
            </small>
            <span className="chips">
              {held.slice(0, MOST_CHIPS).map(([index, space]) => (
                <DeedChip key={index} space={space} />
              ))}
            </span>
            {change !== 0 && (
              <b key={`${step} ${events.length}`} className={change > 0 ? 'change gain' : 'change'} aria-hidden="true">
                {change > 0 ? '+' : '−'}
                {money(Math.abs(change))}
              </b>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function NetWorth({ view, timeline, cast }: BoardProps<Hoarding>): ReactNode {
  const earlier = timeline.map((moment) => moment.view).filter(({ turns }) => turns < view.turns);
  const views: View[] = [...earlier, view];
  const series = cast.names.map((name, seat) => ({
    seat,
    name,
    values: views.map(({ players }, at) =>
      views[at - 1]?.players[seat].inGame === false ? undefined : players[seat].netWorth,
    ),
  }));
  return (
    <div className="panel net-worth">
      <LineChart
        title="Net worth"
        turns={views.map(({ turns }) => turns)}
        series={series}
        grounded={false}
        format={compact.format}
      />
    </div>
  );
}
