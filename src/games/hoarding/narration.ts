import type { Narration } from '../../engine/game.ts';
import { counted } from '../../engine/narrator.ts';
import type { Cast } from '../../engine/types.ts';
import type { Debt, Events, Hoarding } from './types.ts';
import { buildingOf, buildingsAt, money, termsText, triesLeftText } from './words.ts';

const place = (space: number, { setup }: Cast<Hoarding>): string => setup.board[space].name;

function creditorText(to: Debt['to'], { names }: Cast<Hoarding>): string {
  return typeof to === 'number' ? names[to] : `the ${to}`;
}

function purposeText({ reason, space }: Debt, cast: Cast<Hoarding>): string {
  switch (reason) {
    case 'rent':
      return ` in rent for ${place(space, cast)}`;
    case 'tax':
      return ` for ${place(space, cast)}`;
    case 'fee':
      return ` as the fee of ${place(space, cast)}`;
    case 'repairs':
      return ' for repairs';
    case 'interest':
      return ' in interest on mortgaged deeds';
    case 'card':
      return '';
  }
}

const SOURCES: Readonly<Record<Events['collected']['reason'], string>> = {
  salary: 'in salary',
  landing: 'more for the exact landing',
  doubleOnes: 'for double ones',
  card: 'from the bank',
  pool: 'from the pool',
};

const RELEASES: Readonly<Record<Events['freed']['by'], string>> = {
  fee: 'is free to go',
  pass: 'hands in a jail pass, and is free to go',
  doubles: 'walks free on doubles',
};

const WHY_NOT_BOUGHT: Readonly<Record<Events['notBought']['reason'], string>> = {
  declined: 'does not buy',
  cash: 'cannot afford',
  laps: 'has not done enough laps to buy',
};

export const narration: Narration<Hoarding> = {
  rolled: ({ seat, dice: [first, second] }, { names }) =>
    `${names[seat]} rolls ${first} and ${second}${first === second ? ': doubles!' : '.'}`,
  moved: ({ seat, to, steps }, cast) => `${cast.names[seat]} moves ${steps < 0 ? 'back ' : ''}to ${place(to, cast)}.`,
  rested: null,
  collected: ({ seat, amount, reason }, { names }) =>
    amount < 0
      ? `${names[seat]} hands back ${money(-amount)} for the exact landing.`
      : `${names[seat]} collects ${money(amount)} ${SOURCES[reason]}.`,
  paid: (debt, cast) =>
    `${cast.names[debt.seat]} pays ${creditorText(debt.to, cast)} ${money(debt.amount)}${purposeText(debt, cast)}.`,
  rentWaived: ({ space, reason }, cast) =>
    `${place(space, cast)} earns no rent while ${reason === 'mortgaged' ? 'it is mortgaged' : 'its owner is in jail'}.`,
  drew: ({ seat, card }, { names, setup: { cards } }) =>
    `${names[seat]} draws from ${cards[card].deck}: "${cards[card].text}"`,
  jailed({ seat, to, sentence, forDoubles }, cast) {
    const why = forDoubles ? 'has rolled too many doubles, and ' : '';
    return `${cast.names[seat]} ${why}is locked up in ${place(to, cast)} for ${counted(sentence, 'turn')}.`;
  },
  stayed: ({ seat, triesLeft }, { names }) => `${names[seat]} stays in jail: ${triesLeftText(triesLeft)}.`,
  freed: ({ seat, by }, { names }) => `${names[seat]} ${RELEASES[by]}.`,
  bought: ({ seat, space, amount, atAuction }, cast) =>
    `${cast.names[seat]} ${atAuction ? 'wins' : 'buys'} ${place(space, cast)} for ${money(amount)}.`,
  notBought: ({ seat, space, reason }, cast) => `${cast.names[seat]} ${WHY_NOT_BOUGHT[reason]} ${place(space, cast)}.`,
  auctioned: ({ space }, cast) => `${place(space, cast)} goes to auction.`,
  bid: ({ seat, amount }, { names }) => `${names[seat]} bids ${money(amount)}.`,
  droppedOut: ({ seat }, { names }) => `${names[seat]} drops out.`,
  unsold: ({ space }, cast) => `Nobody bids, so ${place(space, cast)} stays with the bank.`,
  built: ({ seat, space, level, amount }, cast) =>
    `${cast.names[seat]} builds a ${buildingOf(level, cast.setup)} on ${place(space, cast)} for ${money(amount)}.`,
  sold: ({ seat, space, level, amount }, cast) =>
    `${cast.names[seat]} sells ${place(space, cast)} down to ${buildingsAt(level, cast.setup)}, for ${money(amount)}.`,
  mortgaged: ({ seat, space, amount }, cast) =>
    `${cast.names[seat]} mortgages ${place(space, cast)} for ${money(amount)}.`,
  lifted: ({ seat, space, amount }, cast) =>
    `${cast.names[seat]} lifts the mortgage on ${place(space, cast)} for ${money(amount)}.`,
  offered: ({ from, to, terms, counters }, { names, setup }) =>
    `${names[from]} ${counters > 0 ? 'counters, and offers' : 'offers'} ${names[to]} ${termsText(terms, setup)}.`,
  refused: ({ to }, { names }) => `${names[to]} refuses.`,
  traded: ({ from, to, terms }, { names, setup }) =>
    `${names[to]} accepts: ${names[from]} gives ${termsText(terms, setup)}.`,
  bankrupt(debt, cast) {
    const heir = typeof debt.to === 'number' ? cast.names[debt.to] : 'The bank';
    const owed = `${money(debt.amount)}${purposeText(debt, cast)}`;
    return `${cast.names[debt.seat]} cannot pay ${owed}, and is bankrupt. ${heir} takes what is left.`;
  },
  left: ({ seat }, { names }) => `${names[seat]} leaves the game.`,
  stopProposed: ({ seat }, { names }) => `${names[seat]} proposes to stop now.`,
  stopRefused: ({ seat }, { names }) => `${names[seat]} wants to play on.`,
  stopped: () => 'All agree to stop, so the richest wins.',
};
