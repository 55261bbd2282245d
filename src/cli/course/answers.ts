import { type Field, judgeAnswer, type Offer } from '../../engine/decision.ts';
import type { Asks } from '../../engine/table.ts';
import type { Answer, Cast, Kind, Question, Seat } from '../../engine/types.ts';
import { decisions } from '../../games/hoarding/decisions.ts';
import { STOP } from '../../games/hoarding/moves/exits.ts';
import { MOVES } from '../../games/hoarding/moves/menu.ts';
import type { Move } from '../../games/hoarding/moves/move.ts';
import type { State } from '../../games/hoarding/state.ts';
import type { Hoarding, MenuAnswer } from '../../games/hoarding/types.ts';
import { type Questions, Refusal, wholeNumberIn } from './questions.ts';

/** A word, so that no number that the course refuses gains a meaning. */
const STOP_WORD = 'stop';

function menuAsker(
  questions: Questions,
  state: State,
  cast: Cast<Hoarding>,
  showBoard: () => void,
): Asks<Hoarding>['menu'] {
  const entries = MOVES.map((move, at) => [move === STOP ? STOP_WORD : String(at + 1), move] as const);
  const moves = new Map(entries.filter(([, move]) => move.inRules(state.settings)));
  const listing = [...moves].map(([token, { label }]) => `  ${token}. ${label}\n`).join('');
  const prompts = cast.names.map((name) => `${listing}${name}, your move? `);
  const refusal = new Refusal(`Choose one of ${[...moves.keys()].join(', ')}.`);
  const read = (token: string): Move | Refusal =>
    moves.get(token) ?? moves.get(String(wholeNumberIn(token) ?? token.toLowerCase())) ?? refusal;
  return (seat): MenuAnswer => {
    for (;;) {
      showBoard();
      const move = questions.ask(prompts[seat], read);
      const choices = move.choices(state.players[seat], state, cast);
      if (choices.length > 0)
        return typeof choices[0].answer === 'string' ? choices[0].answer : questions.pick(choices);
      questions.say(`You cannot ${move.label.toLowerCase()} just now: none of your deeds is eligible.`);
    }
  };
}

function readField(field: Field, questions: Questions): number | (number | string)[] {
  if (field.type === 'number') return questions.number(`${field.label}?`, field.min, field.max);
  const { label, options } = field;
  questions.list(options);
  return questions.ask(`${label}? (indexes joined by commas, or - for none) `, (token) => {
    const picked = token === '-' ? [] : token.split(',').map((index) => options[wholeNumberIn(index) ?? -1]?.value);
    return picked.every((value) => value !== undefined) ? picked : new Refusal('Write it like 0,2 or as -.');
  });
}

/** Meets each decision with tokens, in the order that the course's input scripts give them. */
export function tokenAnswers(
  questions: Questions,
  state: State,
  cast: Cast<Hoarding>,
  showBoard: () => void,
): Asks<Hoarding> {
  function offerOf<K extends Kind<Hoarding>>(
    kind: K,
    seat: Seat,
    question: Question<Hoarding, K>,
  ): Offer<Answer<Hoarding, K>> {
    const offer = decisions[kind].offer(state, seat, question, cast);
    return { ...offer, prompt: `${cast.names[seat]}: ${offer.prompt}` };
  }

  /** An index into the choices. A form is the last of them, and is followed by a token for each field. */
  function byIndex<K extends Kind<Hoarding>>(
    kind: K,
  ): (seat: Seat, question: Question<Hoarding, K>) => Answer<Hoarding, K> {
    return (seat, question) => {
      const { prompt, choices, form } = offerOf(kind, seat, question);
      for (;;) {
        questions.say(prompt);
        const picked = questions.pick([...choices, ...(form ? [{ label: form.label, answer: undefined }] : [])]);
        if (picked !== undefined) return picked;
        const filled = Object.fromEntries(form?.fields.map((field) => [field.key, readField(field, questions)]) ?? []);
        const verdict = judgeAnswer(decisions, state, { seat, kind, question }, filled, cast);
        if (verdict.refusal === undefined) return verdict.answer;
        questions.say(verdict.refusal);
      }
    };
  }

  return {
    menu: menuAsker(questions, state, cast, showBoard),
    buy: (seat, question) => questions.yesOrNo(offerOf('buy', seat, question).prompt),
    bid(seat, question) {
      questions.say(offerOf('bid', seat, question).prompt);
      return questions.ask(`Your bid? (${question.highBid} or less drops out) `, (token) => {
        const amount = wholeNumberIn(token);
        if (amount === undefined) return new Refusal('Give a whole number.');
        const objection = decisions.bid.objection?.(state, seat, question, amount);
        return objection === undefined ? amount : new Refusal(objection);
      });
    },
    jail(seat) {
      const { prompt, choices } = offerOf('jail', seat, null);
      questions.say(prompt);
      return choices.find(({ label, answer }) => answer !== 'stay' && questions.yesOrNo(`${label}?`))?.answer ?? 'stay';
    },
    raise: byIndex('raise'),
    propose: byIndex('propose'),
    reply: byIndex('reply'),
    stop: (seat, question) => questions.yesOrNo(offerOf('stop', seat, question).prompt),
  };
}
