import type { Field, NumberRange, Offer } from '../../engine/decision.ts';
import type { Front, Item } from './front.ts';

type Form = NonNullable<Offer<unknown>['form']>;
type Picks = readonly (number | string)[];
type FormValues = Readonly<Record<string, number | Picks>>;

function initialValues({ fields }: Form): FormValues {
  const initial = (field: Field): number | Picks => field.initial ?? (field.type === 'number' ? field.min : []);
  return Object.fromEntries(fields.map((field) => [field.key, initial(field)]));
}

function describeValue(field: Field, value: number | Picks): string {
  if (typeof value === 'number' || field.type === 'number') return String(value);
  const labels = field.options.filter((option) => value.includes(option.value)).map(({ label }) => label);
  return labels.length > 0 ? labels.join(', ') : 'none';
}

/** Asks until the number is within the range, and `objection` has none. Going back keeps the initial one. */
export async function askNumber(
  front: Front,
  prompt: string,
  range: NumberRange & { readonly initial: number },
  { objection, canGoBack }: { objection?: (value: number) => string | undefined; canGoBack?: boolean } = {},
): Promise<number> {
  const commands = canGoBack ? { back: range.initial } : {};
  for (let refusal: string | undefined; ; ) {
    const value = await front.choose({ prompt, items: [], range: { ...range, value: Number }, refusal, commands });
    const within = value >= range.min && value <= range.max;
    refusal = within ? objection?.(value) : `Give a whole number from ${range.min} to ${range.max}.`;
    if (refusal === undefined) return value;
  }
}

async function askPicks(front: Front, { label, options }: Field & { type: 'picks' }, initial: Picks): Promise<Picks> {
  const DONE = -1;
  const picked = new Set(initial);
  for (let cursor = 0; ; ) {
    const items = options.map((option, value) => ({
      label: `[${picked.has(option.value) ? 'x' : ' '}] ${option.label}`,
      value,
    }));
    cursor = await front.choose({
      prompt: `${label}: pick to tick or untick`,
      items: [...items, { label: 'Done', value: DONE }],
      cursor,
      commands: { back: DONE },
    });
    if (cursor === DONE) return options.map(({ value }) => value).filter((value) => picked.has(value));
    if (!picked.delete(options[cursor].value)) picked.add(options[cursor].value);
  }
}

/** Lets the fields be changed until `submit` accepts them. False if the person went back instead. */
export async function fillForm(
  front: Front,
  form: Form,
  note: string,
  submit: (values: FormValues) => string | undefined,
): Promise<boolean> {
  const open = form.fields.filter((field) => (field.type === 'number' ? field.max > field.min : field.options.length));
  let values = initialValues(form);
  let refusal: string | undefined;
  for (let cursor = 0; ; ) {
    const items: Item<Field | 'send' | 'back'>[] = [
      ...open.map((field) => ({ label: `${field.label}: ${describeValue(field, values[field.key])}`, value: field })),
      { label: 'Send it', value: 'send' },
      { label: 'Go back', value: 'back' },
    ];
    const picked = await front.choose({ prompt: form.label, note, items, cursor, refusal, commands: { back: 'back' } });
    if (picked === 'back') return false;
    cursor = items.findIndex(({ value }) => value === picked);
    refusal = picked === 'send' ? submit(values) : undefined;
    if (picked === 'send') {
      if (refusal === undefined) return true;
      continue;
    }
    const before = values[picked.key];
    const value =
      picked.type === 'number'
        ? await askNumber(front, form.label, { ...picked, initial: Number(before) }, { canGoBack: true })
        : await askPicks(front, picked, [before].flat());
    values = { ...values, [picked.key]: value };
  }
}
