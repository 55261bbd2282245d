import * as z from 'zod';
import type { Decision } from '../../../engine/decision.ts';
import { counted, listed } from '../../../engine/narrator.ts';
import type { Question } from '../../../engine/types.ts';
import { capital, describeTask, lives } from '../content/describe.ts';
import { sum } from '../dice.ts';
import { rowAt } from '../executor.ts';
import type { Hero, State } from '../model.ts';
import type { CardPurpose, Confirmation, Crown } from '../types.ts';
import { cardText, describeEffects, wordsFor } from './words.ts';

const DECLINE = { label: 'No, thank you', answer: null } as const;

export const choose: Decision<Crown, 'choose'> = {
  answer: z.string().nullable(),
  offer(game, _seat, { source, effect, options }) {
    const { options: all, flag: optional, verb } = game.book.effects[effect];
    const choices = all
      .filter(({ label }) => options.includes(label))
      .map(({ label, effects }) => ({ label, detail: describeEffects(game, effects), answer: label }));
    return {
      prompt: `${source}: ${verb === 'may' ? 'will you?' : 'which will it be?'}`,
      choices: optional ? [...choices, DECLINE] : choices,
    };
  },
};

const CARD_WORDS: Readonly<Record<CardPurpose, (amount: number) => [prompt: string, none: string]>> = {
  order: () => ['Which do you meet first?', ''],
  take: () => ['Take what?', 'Leave the rest'],
  loot: () => ['Take what from the fallen?', 'Leave the rest'],
  drop: () => ['Drop what?', 'Nothing'],
  surplus: () => ['You carry too much. Drop what?', ''],
  sell: (price) => [`Sell what, for ${price} gold?`, 'Nothing more'],
  lose: () => ['Give up which?', ''],
  sacrifice: (owed) => [`You owe ${lives(owed)}. Give up a follower in place of one?`, `Lose ${lives(owed)}`],
  reject: () => ['Discard which of the cards drawn?', ''],
  redraw: () => ['Discard a card and draw again?', 'Keep what was drawn'],
  raise: () => ['Raise a slain enemy to fight for you once?', 'Keep the trophy'],
};

export const card: Decision<Crown, 'card'> = {
  answer: z.string().nullable(),
  offer(game, _seat, { purpose, options, optional, amount }) {
    const [prompt, none] = CARD_WORDS[purpose](amount);
    const choices = options.map((id) => ({ label: wordsFor(game).card(id), detail: cardText(game, id), answer: id }));
    return { prompt, choices: optional ? [...choices, { label: none, answer: null }] : choices };
  },
};

export const buy: Decision<Crown, 'buy'> = {
  answer: z.string().nullable(),
  offer: (game, seat, { source, wares }) => ({
    prompt: `${source}: you have ${game.heroes[seat].gold} gold. Buy what?`,
    choices: [
      ...wares.map(({ card: id, price }) => ({
        label: `${wordsFor(game).card(id)}, ${price === 0 ? 'free' : `${price} gold`}`,
        detail: cardText(game, id),
        answer: id,
      })),
      { label: 'Nothing more', answer: null },
    ],
  }),
};

export const amount: Decision<Crown, 'amount'> = {
  answer: z.int(),
  offer: (game, seat, { purpose, most, price }) => ({
    prompt: `You have ${game.heroes[seat].gold} gold. ${purpose === 'lives' ? 'Heal how many lives' : 'Restore how much fate'}?`,
    choices: Array.from({ length: most + 1 }, (_, less) => most - less).map((count) => ({
      label: count === 0 ? 'None' : `${count}, for ${count * price} gold`,
      answer: count,
    })),
  }),
};

const CONFIRMATIONS: Readonly<Record<Confirmation, (source: string) => [prompt: string, yes: string, no: string]>> = {
  face: (source) => [`You need not risk ${source}. Will you?`, 'Risk it', 'Pass by'],
  quest: (source) => [
    `${source} has a quest. No lock can be tried while it is open.`,
    'Take the quest',
    'No, thank you',
  ],
  abandon: () => ['Your quest is still open.', 'Abandon it', 'Keep at it'],
  evade: (source) => [`${source} is about to be used on you.`, 'Evade', 'Stand your ground'],
  use: (source) => ['Your Strength is about to be tested.', `Use ${source}`, 'Keep it'],
};

export const confirm: Decision<Crown, 'confirm'> = {
  answer: z.boolean(),
  offer(game, _seat, { purpose, source, effects }) {
    const [prompt, yes, no] = CONFIRMATIONS[purpose](source);
    const shown = purpose === 'abandon' ? [] : effects.map((index) => game.book.effects[index]);
    const detail = shown.length > 0 ? describeEffects(game, shown) : undefined;
    return {
      prompt,
      choices: [
        { label: yes, detail, answer: true },
        { label: no, answer: false },
      ],
    };
  },
};

function meaningOf(game: State, hero: Hero, { purpose, dice, target, effect }: Question<Crown, 'reroll'>): string {
  if (purpose === 'table') return `${describeEffects(game, rowAt(game.book.effects[effect], hero, sum(dice)))}.`;
  if (purpose === 'quest') return `${capital(describeTask(game.book.effects[effect].tasks[dice[0] - 1]))}.`;
  if (purpose === 'fight') return target > 6 ? 'A 6 would tie.' : `You need ${target} to win, or ${target - 1} to tie.`;
  if (purpose === 'low') return `That is ${counted(dice[0], 'foe')}.`;
  return `You need ${target} or ${purpose === 'lock' ? 'less' : 'more'}.`;
}

export const reroll: Decision<Crown, 'reroll'> = {
  answer: z.int().nullable(),
  offer(game, seat, question) {
    const hero = game.heroes[seat];
    const again = (face: number) => ({
      label: `Spend 1 fate to roll the ${face} again`,
      detail: `You have ${hero.fate}`,
      answer: face,
    });
    return {
      prompt: `You rolled ${listed(question.dice.map(String))} for ${question.source}. ${meaningOf(game, hero, question)}`,
      choices: [{ label: 'Let it stand', answer: null }, ...[...new Set(question.dice)].map(again)],
    };
  },
};

export const bonus: Decision<Crown, 'bonus'> = {
  answer: z.boolean(),
  offer(game, seat, { source, effect, total, bonus: extra }) {
    const row = (at: number): string => describeEffects(game, rowAt(game.book.effects[effect], game.heroes[seat], at));
    return {
      prompt: `You rolled ${total} for ${source}, and may add ${extra}.`,
      choices: [
        { label: `Make it ${total + extra}`, detail: row(total + extra), answer: true },
        { label: `Keep ${total}`, detail: row(total), answer: false },
      ],
    };
  },
};
