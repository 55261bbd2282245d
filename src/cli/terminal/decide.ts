import type { Offer } from '../../engine/decision.ts';
import { sameJson } from '../../engine/json.ts';
import type { Line } from '../../engine/layout.ts';
import { counted } from '../../engine/narrator.ts';
import type { Weighing } from '../../lab/search.ts';
import { fillForm } from './forms.ts';
import type { Front, Item, Menu } from './front.ts';

type Hints = Weighing<unknown>;

/** What a person can do about the decision that is theirs. */
export interface Asking {
  readonly name: string;
  readonly offer: Offer<unknown>;
  /** Takes the answer, or says why not. */
  answer(given: unknown): string | undefined;
  undo: (() => void) | undefined;
  hints(): Promise<Hints>;
}

type Picked = { readonly answer: unknown; readonly confirm?: string } | 'form' | 'undo' | 'hint';

function chanceOf(answer: unknown, hints: Hints | undefined): Line | undefined {
  const hint = hints?.choices.find((each) => sameJson(each.answer, answer));
  if (hint === undefined) return undefined;
  const isBest = hint === hints?.choices[hints.best];
  return [{ text: `${isBest ? '★ ' : ''}${Math.round(100 * hint.chance)}%`, tone: isBest ? 'good' : 'faint' }];
}

/** The amounts and filled-in forms that a hint tried, as choices of their own. */
function suggestions({ choices }: Offer<unknown>, hints: Hints | undefined): Item<Picked>[] {
  return (hints?.choices ?? [])
    .filter(({ answer }) => !choices.some((choice) => sameJson(choice.answer, answer)))
    .map(({ label, answer }) => ({ label, aside: chanceOf(answer, hints), value: { answer } }));
}

function hintNote({ choices }: Hints): string {
  const margin = Math.ceil(50 * Math.max(...choices.map(({ low, high }) => high - low)));
  return `Your chance of winning, give or take ${counted(margin, 'point')}. ★ is the search bot's pick.`;
}

function promptOf({ name, offer: { prompt } }: Asking): string {
  return prompt.startsWith(name) ? prompt : `${name}: ${prompt}`;
}

function menuOf(asking: Asking, hints: Hints | undefined): Menu<Picked> {
  const { offer, undo } = asking;
  const { choices, range, form } = offer;
  const listed = choices.map(({ label, detail, answer, resigns }) => ({
    label,
    detail,
    aside: chanceOf(answer, hints),
    value: { answer, confirm: resigns ? label : undefined },
  }));
  const formItem: Item<Picked>[] = form ? [{ label: `${form.label}…`, value: 'form' }] : [];
  // A lone choice beside a form is the way out of it, so the form comes first.
  const items = listed.length > 1 ? [...listed, ...formItem] : [...formItem, ...listed];
  return {
    prompt: promptOf(asking),
    items: [...items, ...suggestions(offer, hints)],
    range: range && { ...range, value: (answer) => ({ answer }) },
    note: hints && hintNote(hints),
    commands: { undo: undo && 'undo', hint: 'hint' },
  };
}

function confirmed(front: Front, label: string): Promise<boolean> {
  const items = [
    { label: 'No, play on', value: false },
    { label: 'Yes', value: true },
  ];
  return front.choose({ prompt: `${label}: are you sure?`, items, commands: { back: false } });
}

/** Asks until the person has given an answer that stands, or has taken their last one back. */
export async function decide(front: Front, asking: Asking): Promise<void> {
  const { form } = asking.offer;
  let hints: Hints | undefined;
  let refusal: string | undefined;
  for (;;) {
    const picked = await front.choose({ ...menuOf(asking, hints), refusal });
    refusal = undefined;
    if (picked === 'undo') return asking.undo?.();
    if (picked === 'hint') hints = await front.wait('Playing on from each choice…', asking.hints());
    else if (picked === 'form') {
      if (form && (await fillForm(front, form, promptOf(asking), asking.answer))) return;
    } else if (picked.confirm === undefined || (await confirmed(front, picked.confirm))) {
      refusal = asking.answer(picked.answer);
      if (refusal === undefined) return;
    }
  }
}
