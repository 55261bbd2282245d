import './trade.css';
import { type ReactNode, useState } from 'react';
import type { Offer } from '../../engine/decision.ts';
import { isRecord } from '../../engine/json.ts';
import { Button } from '../design/button.tsx';
import { Dialog } from '../design/dialog.tsx';
import { submitting } from '../design/forms.ts';
import { Problems } from '../design/page.tsx';
import { type Filled, type Form, FormField, useFormState } from './offer-forms.tsx';
import { OfferPanel } from './offer-panel.tsx';

export type Side = 'give' | 'take';

const HEADINGS: Record<Side, string> = { give: 'You give', take: 'You get' };

interface TradeProps<A> {
  readonly partnerName: string;
  /** The playing piece of whoever hands over each side. */
  readonly pieces: Record<Side, ReactNode>;
  readonly hinted: { readonly answer: unknown } | undefined;
  /** A picture for something that can be picked. */
  art(value: number | string): ReactNode;
  /** A line under one side's fields. */
  footing?(side: Side, filled: Filled): ReactNode;
  answer(input: A): Promise<string | undefined>;
}

function TradeDialog<A>({ form, onClose, ...trade }: TradeProps<A> & { form: Form; onClose(): void }): ReactNode {
  const { partnerName, pieces, hinted, art, footing, answer } = trade;
  const state = useFormState(form.fields, hinted?.answer);
  const [refusal, setRefusal] = useState<string>();

  const pile = (side: Side): ReactNode => {
    const fields = form.fields
      .filter(({ key }) => key.startsWith(side))
      .filter((field) => (field.type === 'number' ? field.max > 0 : field.options.length > 0));
    return (
      <fieldset className="trade-pile">
        <legend className="display">
          {pieces[side]} {HEADINGS[side]}
        </legend>
        {fields.length === 0 && <p className="soft">Nothing to trade.</p>}
        {fields.map((field) => (
          <FormField key={field.key} field={field} state={state} art={art} />
        ))}
        {footing && <p className="soft trade-footing">{footing(side, state.filled)}</p>}
      </fieldset>
    );
  };

  return (
    <Dialog title={`Trade with ${partnerName}`} className="trade-dialog" onClose={onClose}>
      <form onSubmit={submitting(() => answer(state.filled as A).then(setRefusal))}>
        {pile('give')}
        {pile('take')}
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

/** An offer whose form is a trade, built as two piles side by side. Its fields' keys start with `give` or `take`. */
export function TradePanel<A>({
  offer: { form, ...offer },
  opens,
  ...trade
}: TradeProps<A> & { offer: Offer<A>; opens: boolean }): ReactNode {
  const [open, setOpen] = useState(opens);
  const { hinted, answer } = trade;
  return (
    <OfferPanel offer={offer} hinted={hinted} answer={answer} leads={false}>
      {form && (
        <Button className={isRecord(hinted?.answer) ? 'hinted' : ''} onClick={() => setOpen(true)}>
          {form.label}…
        </Button>
      )}
      {form && open && <TradeDialog {...trade} form={form} onClose={() => setOpen(false)} />}
    </OfferPanel>
  );
}
