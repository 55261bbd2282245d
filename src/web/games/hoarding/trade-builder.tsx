import { type ReactNode, useState } from 'react';
import type { Field, Offer } from '../../../engine/decision.ts';
import type { Answer, Seat } from '../../../engine/types.ts';
import type { Hoarding } from '../../../games/hoarding/types.ts';
import { money } from '../../../games/hoarding/words.ts';
import { Button } from '../../design/button.tsx';
import { Dialog } from '../../design/dialog.tsx';
import { Problems } from '../../design/page.tsx';
import { Token } from '../../design/seat.tsx';
import type { DecisionProps } from '../../table/board.ts';
import { Amount, submitting, useFormState } from '../../table/offer-forms.tsx';
import { DeedChip } from './marks.tsx';

interface TradeBuilderProps extends DecisionProps<Hoarding> {
  readonly form: NonNullable<Offer<unknown>['form']>;
  readonly partner: Seat;
  onClose(): void;
}

/** The offer's form as two piles side by side. Its fields' keys start with `give` or `take`. */
export function TradeBuilder({
  form,
  partner,
  viewer = 0,
  view,
  cast,
  hinted,
  answer,
  onClose,
}: TradeBuilderProps): ReactNode {
  const state = useFormState(form.fields, hinted?.answer);
  const [refusal, setRefusal] = useState<string>();

  const control = (field: Field): ReactNode =>
    field.type === 'number' ? (
      <div key={field.key}>
        <span className="eyebrow">{field.label}</span>
        <Amount range={field} value={state.amount(field.key)} onChange={(value) => state.setAmount(field.key, value)} />
      </div>
    ) : (
      <div key={field.key} className="trade-deeds">
        {field.options.map(({ label, value }) => (
          <label key={value} className="pick">
            <input
              type="checkbox"
              checked={state.picked(field.key).includes(value)}
              onChange={() => state.toggle(field.key, value)}
            />
            <DeedChip space={view.spaces[Number(value)]} />
            {label}
          </label>
        ))}
      </div>
    );

  const pile = (side: 'give' | 'take', seat: Seat, heading: string): ReactNode => {
    const fields = form.fields.filter(({ key }) => key.startsWith(side));
    const prices = state.picked(`${side}Deeds`).map((deed) => view.spaces[Number(deed)].price ?? 0);
    const worth = prices.reduce((sum, price) => sum + price, Number(state.filled[`${side}Cash`] ?? 0));
    return (
      <fieldset className="stack trade-pile">
        <legend className="display">
          <Token seat={seat} /> {heading}
        </legend>
        {fields.length === 0 ? <p className="soft">Nothing to trade.</p> : fields.map(control)}
        <p className="soft">
          At list prices <b>{money(worth)}</b>
        </p>
      </fieldset>
    );
  };

  const send = (): unknown => answer(state.filled as unknown as Answer<Hoarding>).then(setRefusal);
  return (
    <Dialog title={`Trade with ${cast.names[partner]}`} className="trade-builder" onClose={onClose}>
      <form onSubmit={submitting(send)}>
        {pile('give', viewer, 'You give')}
        {pile('take', partner, 'You get')}
        <div className="stack">
          <Problems error={refusal} />
          <Button type="submit" look="primary large">
            {form.label}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
