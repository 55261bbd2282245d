import bank from 'icon:bank';
import draw from 'icon:card-random';
import gavel from 'icon:gavel';
import handshake from 'icon:shaking-hands';
import { MoveRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../engine/narrator.ts';
import type { Cast, GameEvent, Seat } from '../../../engine/types.ts';
import type { Auction, Debt, Hoarding, TradeOffer, View } from '../../../games/hoarding/types.ts';
import { money } from '../../../games/hoarding/words.ts';
import { Icon } from '../../design/icon.tsx';
import { Token } from '../../design/seat.tsx';
import { DeedCard } from './deed-card.tsx';
import { DeedChip } from './marks.tsx';

const FACTS_IN_FULL = 11;
const FACTS_AT_AUCTION = 8;
const DEEDS_LISTED = 4;

interface Stage {
  readonly view: View;
  readonly cast: Cast<Hoarding>;
}

function AuctionRoom({
  auction: { space, bid, leader, bidders },
  view,
  cast,
}: Stage & { auction: Auction }): ReactNode {
  return (
    <div className="auction">
      <DeedCard setup={cast.setup} index={space} space={view.spaces[space]} most={FACTS_AT_AUCTION} />
      <div className="placard">
        <Icon key={bid} path={gavel} />
        <span>Auction</span>
        <b key={`bid ${bid}`} className="display">
          {leader === undefined ? 'No bid' : money(bid)}
        </b>
        <span className="clipped">{leader === undefined ? 'Who will start?' : cast.names[leader]}</span>
        <div role="img" aria-label={`Still in: ${bidders.map((seat) => cast.names[seat]).join(', ')}`}>
          {bidders.map((seat) => (
            <Token key={seat} seat={seat} />
          ))}
        </div>
      </div>
    </div>
  );
}

function TradeTerms({ trade: { from, to, terms }, view, cast }: Stage & { trade: TradeOffer }): ReactNode {
  const side = (seat: Seat, deeds: readonly number[], cash: number, passes: number): ReactNode => (
    <ul>
      <li>
        <Token seat={seat} />
        <b className="clipped">{cast.names[seat]}</b> gives
      </li>
      {deeds.slice(0, DEEDS_LISTED).map((deed) => (
        <li key={deed}>
          <DeedChip space={view.spaces[deed]} />
          <span className="clipped">{view.spaces[deed].name}</span>
        </li>
      ))}
      {deeds.length > DEEDS_LISTED && <li>and {deeds.length - DEEDS_LISTED} more</li>}
      {cash > 0 && <li className="display">{money(cash)}</li>}
      {passes > 0 && <li>{counted(passes, 'jail pass', 'jail passes')}</li>}
      {deeds.length + cash + passes === 0 && <li>Nothing</li>}
    </ul>
  );
  return (
    <div className="placard terms">
      <Icon path={handshake} />
      {side(from, terms.giveDeeds, terms.giveCash, terms.givePasses)}
      {side(to, terms.takeDeeds, terms.takeCash, terms.takePasses)}
    </div>
  );
}

function Payment({ debt: { seat, to, amount, reason }, title }: { debt: Debt; title?: string }): ReactNode {
  return (
    <div className="placard payment">
      <span>{title ?? reason}</span>
      <b className="display">{money(amount)}</b>
      <div>
        <Token seat={seat} />
        <MoveRight />
        {typeof to === 'number' ? <Token seat={to} /> : <Icon path={bank} />}
      </div>
    </div>
  );
}

export interface Spotlight {
  /** The space that it is about. */
  readonly space?: number;
  readonly node: ReactNode;
}

/** What belongs in the middle of the board just now, if anything does. `forSale` is the deed on offer to the viewer. */
export function spotlightOf(
  stage: Stage,
  event: GameEvent<Hoarding> | undefined,
  forSale: number | undefined,
): Spotlight | undefined {
  const { view, cast } = stage;
  const { auction, trade, debt } = view;
  const deed = (space: number, stamp?: ReactNode): Spotlight => ({
    space,
    node: (
      <div key={space} className="deed-shown">
        <DeedCard setup={cast.setup} index={space} space={view.spaces[space]} most={FACTS_IN_FULL} />
        {stamp}
      </div>
    ),
  });
  if (auction) return { space: auction.space, node: <AuctionRoom auction={auction} {...stage} /> };
  if (trade) return { node: <TradeTerms key={trade.counters} trade={trade} {...stage} /> };
  if (forSale !== undefined) return deed(forSale);
  if (event?.type === 'bought') {
    const stamp = (
      <b className="stamp display">
        <Token seat={event.data.seat} /> Sold
      </b>
    );
    return deed(event.data.space, stamp);
  }
  if (event?.type === 'paid') return { node: <Payment key={JSON.stringify(event.data)} debt={event.data} /> };
  if (event?.type === 'bankrupt') return { node: <Payment debt={event.data} title="Bankrupt" /> };
  if (event?.type === 'drew') {
    const { deck, text } = cast.setup.cards[event.data.card];
    const node = (
      <div key={event.data.card} className="drawn-card">
        <Icon path={draw} />
        <b className="display">{deck}</b>
        <p>{text}</p>
      </div>
    );
    return { node };
  }
  return debt && event === undefined ? { node: <Payment debt={debt} title="Owed" /> } : undefined;
}
