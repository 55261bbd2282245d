import { type ReactNode, useState } from 'react';
import type { Offer } from '../../../engine/decision.ts';
import type { Answer, EventType, Seat } from '../../../engine/types.ts';
import type { Hoarding } from '../../../games/hoarding/types.ts';
import { money } from '../../../games/hoarding/words.ts';
import { Button } from '../../design/button.tsx';
import { Token } from '../../design/seat.tsx';
import type { DecisionProps } from '../../table/board.ts';
import type { Filled } from '../../table/offer-forms.tsx';
import { Choices, OfferPanel } from '../../table/offer-panel.tsx';
import { type Side, TradePanel } from '../../table/trade-panel.tsx';
import { DeedChip } from './marks.tsx';
import { kindOf, MOVE_NAMES, type MoveKind } from './moves.ts';

type Props = DecisionProps<Hoarding> & { readonly offer: Offer<Answer<Hoarding>> };

const MOVE_MADE: Partial<Record<EventType<Hoarding>, MoveKind>> = {
  built: 'build',
  sold: 'sell',
  mortgaged: 'mortgage',
  lifted: 'lift',
};

/** The roll, and a drawer for each other kind of move. The drawer just used stays open, for building several. */
function Menu({ offer, events, hinted, answer }: Props): ReactNode {
  const last = events.at(-1);
  const [picked, setPicked] = useState<{ kind: MoveKind | undefined }>();
  const drawer = picked ? picked.kind : (kindOf(hinted?.answer) ?? (last && MOVE_MADE[last.type]));
  const kinds = [...new Set(offer.choices.flatMap((choice) => kindOf(choice.answer) ?? []))];
  const choices = offer.choices.filter(
    (choice) => !choice.resigns && [undefined, drawer].includes(kindOf(choice.answer)),
  );
  return (
    <div className="offer menu">
      <h2>{offer.prompt}</h2>
      <Choices choices={choices} hinted={hinted} answer={answer} />
      {kinds.length > 0 && (
        <div className="drawers">
          {kinds.map((kind) => (
            <Button
              key={kind}
              className={kind === kindOf(hinted?.answer) ? 'hinted' : ''}
              aria-expanded={kind === drawer}
              onClick={() => setPicked({ kind: kind === drawer ? undefined : kind })}
            >
              {MOVE_NAMES[kind]}
            </Button>
          ))}
        </div>
      )}
      <Choices choices={offer.choices.filter(({ resigns }) => resigns)} hinted={hinted} answer={answer} />
    </div>
  );
}

/** Raises of about a twentieth, a fifth and a half of the deed's price. */
const RAISES = [0.05, 0.2, 0.5];

function Bidding({ offer, price, hinted, answer }: Props & { price: number }): ReactNode {
  const { min = 0, max = 0 } = offer.range ?? {};
  const bids = RAISES.map((part) => min - 1 + Math.max(1, Math.round(price * part))).filter((bid) => bid <= max);
  return (
    <OfferPanel offer={offer} hinted={hinted} answer={answer}>
      <div className="drawers">
        {[...new Set(bids)].map((bid) => (
          <Button key={bid} onClick={() => answer(bid)}>
            Bid {money(bid)}
          </Button>
        ))}
      </div>
    </OfferPanel>
  );
}

function Trading({
  offer,
  partner,
  opens,
  viewer = 0,
  view,
  cast,
  hinted,
  answer,
}: Props & { partner: Seat; opens: boolean }): ReactNode {
  const worth = (side: Side, filled: Filled): number =>
    [filled[`${side}Deeds`] ?? []]
      .flat()
      .reduce((sum: number, deed) => sum + (view.spaces[Number(deed)].price ?? 0), Number(filled[`${side}Cash`] ?? 0));
  return (
    <TradePanel
      {...{ offer, opens, hinted, answer }}
      partnerName={cast.names[partner]}
      pieces={{ give: <Token seat={viewer} />, take: <Token seat={partner} /> }}
      art={(deed) => <DeedChip space={view.spaces[Number(deed)]} />}
      footing={(side, filled) => (
        <>
          At list prices <b>{money(worth(side, filled))}</b>
        </>
      )}
    />
  );
}

export function Decision(given: DecisionProps<Hoarding>): ReactNode {
  const { prompt, view, hinted, answer } = given;
  const props: Props = { ...given, offer: prompt.offer };
  switch (prompt.kind) {
    case 'menu':
      return <Menu {...props} />;
    case 'bid':
      return <Bidding {...props} price={view.spaces[prompt.question.space].price ?? 0} />;
    case 'propose':
      return <Trading {...props} partner={prompt.question.to} opens />;
    case 'reply':
      return <Trading {...props} partner={prompt.question.from} opens={false} />;
    default:
      return <OfferPanel offer={props.offer} hinted={hinted} answer={answer} leads={prompt.kind !== 'raise'} />;
  }
}
