import swords from 'icon:crossed-swords';
import crown from 'icon:crown';
import chest from 'icon:locked-chest';
import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../engine/types.ts';
import { Card, type CardCode } from '../../../games/war/card.ts';
import type { War } from '../../../games/war/types.ts';
import { Icon } from '../../design/icon.tsx';
import { Token, vars } from '../../design/seat.tsx';
import type { BoardProps } from '../../table/board.ts';
import { type Battle, laidBy, lastBattle } from './battle.ts';
import { CardFace, SmallFace } from './card-face.tsx';
import { MOST_IN_RING, type Place, type Point, places } from './places.ts';

const LOST_AND_FOUND: Point = { x: 8, y: 7 };
const MOST_FACE_DOWN = 3;
const WAR_CRIES = ['War!', 'Double war!', 'Triple war!'];

function PlayingCard({ code, order, small }: { code?: CardCode; order: number; small?: boolean }): ReactNode {
  return (
    <div className={code === undefined ? 'playing-card' : 'playing-card face-up'} style={vars({ order })}>
      <div className="card-back" />
      {code !== undefined && small && <SmallFace card={Card.fromCode(code)} />}
      {code !== undefined && !small && (
        <svg className="card-front" viewBox="-50 -70 100 140" aria-hidden="true">
          <CardFace card={Card.fromCode(code)} />
        </svg>
      )}
    </div>
  );
}

interface CardsProps {
  readonly battle: Battle;
  readonly placeOf: ReadonlyMap<Seat, Place>;
  readonly swept?: boolean;
}

/** The cards of one battle. They stay to be looked at until the next battle sweeps them to their winner. */
function Cards({ battle, placeOf, swept }: CardsProps): ReactNode {
  const { plays, taken, warring, depth } = battle;
  const to = (taken && placeOf.get(taken.seat)?.seat) ?? LOST_AND_FOUND;
  return plays.map(({ seat, depth: layer, faceDown, card }, at) => {
    const place = placeOf.get(seat);
    if (place === undefined) return null;
    const onTop = !plays.slice(at + 1).some((later) => later.seat === seat);
    const inPlay = taken ? taken.seat === seat : depth === 0 || warring.includes(seat);
    const backs = Math.min(faceDown, MOST_FACE_DOWN);
    const state = swept ? 'swept' : !(inPlay && onTop) ? 'beaten' : taken ? 'winning' : depth > 0 ? 'warring' : '';
    const { x, y } = swept ? to : place.card;
    const tilt = ((seat * 7 + (card ?? 0) * 3) % 11) - 5;
    const delay = layer === 0 ? at / plays.length : 0;
    return (
      <div
        key={`${seat} ${layer}`}
        className={`play ${state}`}
        style={vars({
          x,
          y,
          'from-x': place.seat.x,
          'from-y': place.seat.y,
          layer: Math.min(layer, 3),
          tilt,
          delay,
          backs,
        })}
      >
        {Array.from({ length: backs }, (_, order) => (
          <PlayingCard key={order} order={order} />
        ))}
        {card !== undefined && <PlayingCard code={card} order={backs} small={placeOf.size > MOST_IN_RING} />}
      </div>
    );
  });
}

export function Arena(props: BoardProps<War> & { seated: readonly Seat[] }): ReactNode {
  const { seated, view, events, acting, step, cast, outcome, blurred, seatStatus } = props;
  const battle = lastBattle(events);
  const [shown, setShown] = useState<{ step: number; events: typeof events; before?: Battle }>({ step, events });
  if (shown.events !== events)
    setShown({ step, events, before: shown.step === step ? shown.before : lastBattle(shown.events) });

  const spots = places(seated.length);
  const placeOf = new Map(seated.map((seat, at) => [seat, spots[at]]));
  const total = view.players.reduce((sum, { cards }) => sum + cards, view.lostAndFound);
  const atWar = battle.depth > 0 && !battle.taken && !battle.lost;
  const size = seated.length > MOST_IN_RING ? 'crowd' : seated.length > 5 ? 'many' : seated.length > 2 ? 'few' : 'duel';
  return (
    <div className={`arena ${size}`} style={vars({ heat: atWar ? Math.min(1, 0.45 + battle.depth / 4) : 0 })}>
      <div className="arena-mark">{outcome === undefined && <Icon path={swords} />}</div>
      <p className={view.lostAndFound > 0 ? 'arena-note holding' : 'arena-note'}>
        <Icon path={chest} />
        <span>
          Lost and Found <b>{view.lostAndFound}</b>
        </span>
      </p>
      {battle.depth > 0 && (
        <p className="arena-note stake holding">
          <span>
            At stake <b>{battle.stake}</b>
          </span>
          <Icon path={swords} />
        </p>
      )}
      <ul>
        {seated.map((seat, at) => {
          const held = view.players[seat].cards;
          const won = battle.taken?.seat === seat ? battle.taken.cards + battle.taken.found : undefined;
          const cards = acting ? held - laidBy(battle, seat) + (won ?? 0) : held;
          const champion = outcome?.winners.includes(seat);
          return (
            <li
              key={at}
              className={`war-seat ${held === 0 ? 'out' : ''} ${won || champion ? 'lit' : ''}`}
              style={vars({ ...spots[at].seat, order: at, thickness: Math.ceil((12 * cards) / total) })}
            >
              <div className="hand">
                {cards > 0 && <div className="card-back" />}
                <Token seat={seat} />
                {champion && <Icon path={crown} />}
              </div>
              <div className="nameplate">
                <span className="clipped">{cast.names[seat]}</span>
                <b className="display">{held === 0 ? 'Out' : cards}</b>
                {seatStatus(seat)}
              </div>
              {won && (
                <b key={step} className="winnings" aria-hidden="true">
                  +{won}
                </b>
              )}
            </li>
          );
        })}
      </ul>
      {acting && shown.before && <Cards key={step - 1} battle={shown.before} placeOf={placeOf} swept />}
      <Cards key={blurred ? 'blur' : step} battle={battle} placeOf={placeOf} />
      {outcome?.ending === 'won' && battle.plays.length === 0 && (
        <p className="champion display" aria-hidden="true">
          <Icon path={crown} />
          <span className="clipped">{cast.names[outcome.winners[0]]}</span>
        </p>
      )}
      {atWar && events.at(-1)?.type === 'war' && (
        <p key={`cry ${battle.depth}`} className="war-cry display" aria-hidden="true">
          {WAR_CRIES[battle.depth - 1] ?? `War × ${battle.depth}!`}
        </p>
      )}
    </div>
  );
}
