import { type ReactNode, useState } from 'react';
import type { Field, NumberRange, Offer } from '../../engine/decision.ts';
import { isRecord } from '../../engine/json.ts';
import { Button } from '../design/button.tsx';
import { submitting } from '../design/forms.ts';

interface AmountProps {
  readonly range: NumberRange;
  /** As typed, so that the box can be empty on the way to a number. */
  readonly value: string;
  onChange(value: string): void;
}

/** A whole number, by slider or by typing. */
function Amount({ range: { label, min, max }, value, onChange }: AmountProps): ReactNode {
  const shared = { min, max, onChange: ({ target }: { target: HTMLInputElement }) => onChange(target.value) };
  return (
    <div className="amount">
      <input type="range" aria-label={`${label}, by slider`} value={Number(value)} disabled={min === max} {...shared} />
      <input
        type="number"
        className="input"
        aria-label={label}
        inputMode="numeric"
        required
        value={value}
        {...shared}
      />
    </div>
  );
}

interface Answering {
  /** A hint's answer, to start from. */
  readonly suggested: unknown;
  answer(input: unknown): unknown;
}

export function RangeForm({ range, suggested, answer }: Answering & { range: NumberRange }): ReactNode {
  const [value, setValue] = useState(String(typeof suggested === 'number' ? suggested : range.min));
  return (
    <form className="range-form" onSubmit={submitting(() => answer(Number(value)))}>
      <Amount range={range} value={value} onChange={setValue} />
      <Button type="submit" look="primary">
        {range.label}
      </Button>
    </form>
  );
}

export type Form = NonNullable<Offer<unknown>['form']>;
type Picked = readonly (number | string)[];
export type Filled = Record<string, number | Picked>;

interface FormState {
  amount(key: string): string;
  picked(key: string): Picked;
  setAmount(key: string, value: string): void;
  toggle(key: string, value: number | string): void;
  /** The form's answer as it stands. */
  readonly filled: Filled;
}

export function useFormState(fields: readonly Field[], suggested: unknown): FormState {
  const [edits, setEdits] = useState<Record<string, unknown>>(isRecord(suggested) ? suggested : {});
  const initial = (field: Field): unknown => field.initial ?? (field.type === 'number' ? field.min : []);
  const values = Object.fromEntries(fields.map((field) => [field.key, edits[field.key] ?? initial(field)]));
  const picked = (key: string): Picked => (values[key] ?? []) as Picked;
  return {
    amount: (key) => String(values[key]),
    picked,
    setAmount: (key, value) => setEdits({ ...edits, [key]: value }),
    toggle(key, value) {
      const others = picked(key).filter((each) => each !== value);
      setEdits({ ...edits, [key]: others.length < picked(key).length ? others : [...others, value] });
    },
    filled: Object.fromEntries(
      fields.map(({ key, type }) => [key, type === 'number' ? Number(values[key]) : picked(key)]),
    ),
  };
}

interface FormFieldProps {
  readonly field: Field;
  readonly state: FormState;
  /** A picture for something that can be picked. */
  art?(value: number | string): ReactNode;
}

export function FormField({ field, state, art }: FormFieldProps): ReactNode {
  const { key } = field;
  return (
    <fieldset>
      <legend className="eyebrow">{field.label}</legend>
      {field.type === 'number' ? (
        <Amount range={field} value={state.amount(key)} onChange={(value) => state.setAmount(key, value)} />
      ) : (
        <div className="picks">
          {field.options.length === 0 && <span className="soft">None</span>}
          {field.options.map(({ label, value }) => (
            <label key={value} className="pick">
              <input
                type="checkbox"
                checked={state.picked(key).includes(value)}
                onChange={() => state.toggle(key, value)}
              />
              {art?.(value)}
              {label}
            </label>
          ))}
        </div>
      )}
    </fieldset>
  );
}

export function OfferForm({ form, suggested, answer }: Answering & { form: Form }): ReactNode {
  const state = useFormState(form.fields, suggested);
  return (
    <form className="stack" onSubmit={submitting(() => answer(state.filled))}>
      {form.fields.map((field) => (
        <FormField key={field.key} field={field} state={state} />
      ))}
      <Button type="submit" look="primary">
        {form.label}
      </Button>
    </form>
  );
}
