import * as z from 'zod';
import type { Choice, Decision, Decisions } from '../../engine/decision.ts';
import { counted, listed } from '../../engine/narrator.ts';
import type { Seat } from '../../engine/types.ts';
import { MORTGAGE, SELL } from './moves/deed-moves.ts';
import { MOVES, readMove } from './moves/menu.ts';
import type { Deed } from './spaces/deed.ts';
import type { State } from './state.ts';
import { propose, reply } from './trade-decisions.ts';
import type { Hoarding, MenuAnswer } from './types.ts';
import { money } from './words.ts';

const target = z.int().min(0);
const raiseAnswer = z.union([z.strictObject({ sell: target }), z.strictObject({ mortgage: target })]);

function moveObjection(state: State, seat: Seat, _question: unknown, answer: MenuAnswer): string | undefined {
  const { move, target: at } = readMove(answer);
  return move.objection(state.players[seat], state, at);
}

function holdingText({ group }: Deed, seat: Seat, state: State): string {
  return `you hold ${state.held(group, seat)} of the ${group.deeds.length} in its set`;
}

const menu: Decision<Hoarding, 'menu'> = {
  answer: z.union([
    z.enum(['roll', 'leave', 'stop']),
    z.strictObject({ build: target }),
    z.strictObject({ lift: target }),
    z.strictObject({ trade: target }),
    raiseAnswer,
  ]),
  offer(state, seat, _question, cast) {
    const player = state.players[seat];
    const choices: Choice<MenuAnswer>[] = [];
    const exits: Choice<MenuAnswer>[] = [];
    for (const move of MOVES) {
      if (!move.inRules(state.settings)) continue;
      for (const choice of move.choices(player, state, cast)) (choice.resigns ? exits : choices).push(choice);
    }
    return {
      prompt: `${state.doubles > 0 ? 'Doubles: go again' : 'Your move'}. You have ${money(player.cash)}.`,
      choices: choices.concat(exits),
    };
  },
  objection: moveObjection,
};

const buy: Decision<Hoarding, 'buy'> = {
  answer: z.boolean(),
  offer(state, seat, { space }) {
    const deed = state.board.deedAt[space];
    return {
      prompt: `Buy ${deed.name} for ${money(deed.price)}? You have ${money(state.players[seat].cash)}.`,
      choices: [
        { label: 'Buy it', detail: holdingText(deed, seat, state), answer: true },
        { label: state.settings.auctions ? 'Let it go to auction' : 'Leave it', answer: false },
      ],
    };
  },
};

const bid: Decision<Hoarding, 'bid'> = {
  answer: z.number(),
  offer(state, seat, { space, highBid }, { names }) {
    const { name, price } = state.board.deedAt[space];
    const leader = state.auction?.leader;
    const standing = leader === undefined ? 'No bid yet' : `${names[leader]} has bid ${money(highBid)}`;
    return {
      prompt: `Auction of ${name}, listed at ${money(price)}. ${standing}.`,
      choices: [{ label: 'Drop out', answer: 0 }],
      range: { label: 'Bid', min: highBid + 1, max: state.players[seat].cash },
    };
  },
  objection(state, seat, _question, amount) {
    const { cash } = state.players[seat];
    return amount > cash ? `You have only ${money(cash)}.` : undefined;
  },
  candidates(state, seat, { space, highBid }) {
    const { price } = state.board.deedAt[space];
    const amounts = [highBid + Math.max(1, Math.ceil(price / 10)), Math.ceil(price / 2), price];
    const affordable = amounts.map((amount) => Math.min(amount, state.players[seat].cash));
    return [...new Set(affordable)].filter((amount) => amount > highBid);
  },
};

const jail: Decision<Hoarding, 'jail'> = {
  answer: z.enum(['pay', 'pass', 'stay']),
  offer(state, seat) {
    const { cash, passes, position, triesLeft } = state.players[seat];
    const { name, fee } = state.board.jail(position);
    const choices: Choice<'pay' | 'pass' | 'stay'>[] = [];
    if (passes.length > 0) choices.push({ label: 'Use a jail pass', answer: 'pass' });
    if (cash >= fee) choices.push({ label: `Pay ${money(fee)} to leave`, answer: 'pay' });
    choices.push({ label: 'Stay, and try for doubles', answer: 'stay' });
    const tries = counted(triesLeft, 'try', 'tries');
    return { prompt: `You are in ${name}, with ${tries} left and ${money(cash)}.`, choices };
  },
};

const raise: Decision<Hoarding, 'raise'> = {
  answer: raiseAnswer,
  offer(state, seat, { amount, to }, { names }) {
    const player = state.players[seat];
    const creditor = typeof to === 'number' ? names[to] : 'the bank';
    return {
      prompt: `You owe ${creditor} ${money(amount)}, and have ${money(player.cash)}. Raise ${money(amount - player.cash)}.`,
      choices: [...SELL.choices(player, state), ...MORTGAGE.choices(player, state)],
    };
  },
  objection: moveObjection,
};

const stop: Decision<Hoarding, 'stop'> = {
  answer: z.boolean(),
  offer({ players }, _seat, { proposer }, { names }) {
    const remaining = players.filter(({ inGame }) => inGame);
    const worths = listed(remaining.map(({ seat, netWorth }) => `${names[seat]} ${money(netWorth)}`));
    return {
      prompt: `${names[proposer]} would stop now, and the richest would win: ${worths}. Do you agree?`,
      choices: [
        { label: 'Play on', answer: false },
        { label: 'Agree to stop', answer: true },
      ],
    };
  },
};

export const decisions: Decisions<Hoarding> = { menu, buy, bid, jail, raise, propose, reply, stop };
