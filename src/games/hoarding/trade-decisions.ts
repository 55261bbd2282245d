import * as z from 'zod';
import type { Choice, Decision, Field } from '../../engine/decision.ts';
import { pick, type Random } from '../../engine/random.ts';
import { interestOn } from './debts.ts';
import { NO_TERMS, reversed, termsFault, tradableDeeds } from './moves/trade.ts';
import type { Player } from './player.ts';
import { MOST_COUNTER_OFFERS, MOST_SPACES } from './setup/limits.ts';
import type { State } from './state.ts';
import type { Hoarding, Terms } from './types.ts';
import { money, termsText } from './words.ts';

const count = z.int().min(0).default(0);
const deeds = z.array(z.int().min(0)).max(MOST_SPACES).default([]);

// A form leaves out what a side does not have, so every part has a default.
const termsSchema = z.strictObject({
  giveDeeds: deeds,
  giveCash: count,
  givePasses: count,
  takeDeeds: deeds,
  takeCash: count,
  takePasses: count,
});

function sideFields(side: 'give' | 'take', owner: Player, phrase: string, initial: Terms, state: State): Field[] {
  const options = tradableDeeds(owner, state).map(({ name, index, price }) => ({
    label: `${name} (${money(price)}${state.mortgaged[index] ? ', mortgaged' : ''})`,
    value: index,
  }));
  const amount = (key: `${typeof side}${'Cash' | 'Passes'}`, what: string, max: number): Field[] =>
    max === 0 ? [] : [{ key, type: 'number', label: `${what} ${phrase}`, min: 0, max, initial: initial[key] }];
  const key = `${side}Deeds` as const;
  const picks: Field = { key, type: 'picks', label: `Deeds ${phrase}`, options, initial: initial[key] };
  return [
    ...(options.length > 0 ? [picks] : []),
    ...amount(`${side}Cash`, 'Cash', owner.cash),
    ...amount(`${side}Passes`, 'Jail passes', owner.passes.length),
  ];
}

function termsFields(from: Player, to: Player, initial: Terms, state: State): Field[] {
  return [
    ...sideFields('give', from, 'you give', initial, state),
    ...sideFields('take', to, 'you get', initial, state),
  ];
}

/** A purchase, a sale and a swap of deeds picked at random. */
function sampleTerms(from: Player, to: Player, state: State, random: Random): Terms[] {
  const [mine, theirs] = [from, to].map((player) => {
    const tradable = tradableDeeds(player, state);
    return tradable.length > 0 ? pick(tradable, random) : undefined;
  });
  const samples: Partial<Terms>[] = [];
  if (theirs) samples.push({ takeDeeds: [theirs.index], giveCash: Math.min(from.cash, 2 * theirs.price) });
  if (mine) samples.push({ giveDeeds: [mine.index], takeCash: Math.min(to.cash, 2 * mine.price) });
  if (mine && theirs) samples.push({ giveDeeds: [mine.index], takeDeeds: [theirs.index] });
  return samples.map((sample) => ({ ...NO_TERMS, ...sample }));
}

export const propose: Decision<Hoarding, 'propose'> = {
  answer: termsSchema.nullable(),
  offer(state, seat, { to }, { names }) {
    const fields = termsFields(state.players[seat], state.players[to], NO_TERMS, state);
    return {
      prompt: `What do you offer ${names[to]}?`,
      choices: [{ label: 'Never mind', answer: null }],
      form: fields.length > 0 ? { label: 'Make an offer', fields } : undefined,
    };
  },
  objection: (state, seat, { to }, terms) =>
    termsFault(state.players[seat], state.players[to], terms ?? NO_TERMS, state),
  candidates: (state, seat, { to }, random) => sampleTerms(state.players[seat], state.players[to], state, random),
};

export const reply: Decision<Hoarding, 'reply'> = {
  answer: z.union([z.enum(['accept', 'refuse']), termsSchema]),
  offer(state, seat, { from, terms, counters }, { names, setup }) {
    const interest = interestOn(terms.giveDeeds, state);
    const detail = interest > 0 ? `you would owe ${money(interest)} on its mortgages` : undefined;
    const choices: Choice<'accept' | 'refuse'>[] = [
      { label: 'Refuse', answer: 'refuse' },
      { label: 'Accept', detail, answer: 'accept' },
    ];
    const fields = termsFields(state.players[seat], state.players[from], reversed(terms), state);
    const form = counters < MOST_COUNTER_OFFERS ? { label: 'Make a counter-offer', fields } : undefined;
    return { prompt: `${names[from]} offers you ${termsText(terms, setup)}.`, choices, form };
  },
  objection(state, seat, { from, counters }, terms) {
    if (counters >= MOST_COUNTER_OFFERS) return 'There have been enough counter-offers: accept or refuse.';
    return typeof terms === 'string' ? undefined : termsFault(state.players[seat], state.players[from], terms, state);
  },
  candidates(state, seat, { from, terms, counters }) {
    const same = reversed(terms);
    const dearer = { ...same, takeCash: Math.ceil((same.takeCash + state.players[from].cash) / 2) };
    const isNew = counters < MOST_COUNTER_OFFERS && dearer.takeCash > same.takeCash;
    return isNew && termsFault(state.players[seat], state.players[from], dearer, state) === undefined ? [dearer] : [];
  },
};
