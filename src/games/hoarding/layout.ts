import type { Column, Line, Panel, Span } from '../../engine/layout.ts';
import { counted } from '../../engine/narrator.ts';
import type { Cast, Seat } from '../../engine/types.ts';
import type { Hoarding, PlayerView, SpaceView, View } from './types.ts';
import { money, triesLeftText } from './words.ts';

// A row of the board is kept to 38 columns, so that two runs of it fit in 80.
const MOST_TOKENS = 4;
const BOARD_COLUMNS: Column[] = [
  { heading: 'Space' },
  { heading: 'Owner' },
  { heading: 'Cost', align: 'right' },
  { heading: 'Here' },
];
const PLAYER_COLUMNS: Column[] = [
  { heading: 'Player' },
  { heading: 'Cash', align: 'right' },
  { heading: 'Worth', align: 'right' },
  { heading: '' },
];

const faint = (text: string): Span => ({ text, tone: 'faint' });
const token = (seat: Seat): Span => ({ text: String(seat + 1), tone: { seat } });

function ownerCell({ owner, houses, hotel, mortgaged }: SpaceView): Line {
  if (owner === undefined) return [];
  if (mortgaged) return [token(owner), { text: ' mtg', tone: 'bad' }];
  return hotel || houses ? [token(owner), { text: hotel ? ' H' : ` ${houses}h`, tone: 'good' }] : [token(owner)];
}

/** What a landing would cost: the rent where there is an owner, and else, faintly, the price. */
function costCell({ type, amount, price, rent }: SpaceView): Line {
  if (rent !== undefined) return [type === 'Utility' && rent > 0 ? `${rent}×` : money(rent)];
  if (price !== undefined) return [faint(money(price))];
  if (!amount || type === 'Jail') return [];
  return type === 'Pay' ? [money(amount)] : [{ text: `+${money(amount)}`, tone: 'good' }];
}

function boardPanel({ spaces, players, current }: View): Panel {
  const digits = String(spaces.length - 1).length;
  const rows = spaces.map((space, index): Line[] => {
    const { name, group } = space;
    const here = players.flatMap(({ inGame, position }, seat) => (inGame && position === index ? [token(seat)] : []));
    return [
      [faint(`${String(index).padStart(digits)} `), group === undefined ? name : { text: name, tone: { group } }],
      ownerCell(space),
      costCell(space),
      here.length > MOST_TOKENS ? [...here.slice(0, MOST_TOKENS - 1), '+'] : here,
    ];
  });
  return { type: 'table', columns: BOARD_COLUMNS, rows, focus: players[current].position };
}

function notesOn({ position, inJail, triesLeft, passes, lapsToGo }: PlayerView, { spaces }: View): string {
  const notes = [inJail ? `in jail, ${triesLeftText(triesLeft)}` : `at ${spaces[position].name}`];
  if (passes > 0) notes.push(counted(passes, 'jail pass', 'jail passes'));
  if (lapsToGo > 0) notes.push(`${counted(lapsToGo, 'lap')} before buying`);
  return notes.join('; ');
}

function playersPanel(view: View, { names }: Cast<Hoarding>): Panel {
  const rows = view.players.map((player, seat): Line[] => {
    const name = `${seat === view.current ? '>' : ' '}${seat + 1} ${names[seat]}`;
    if (!player.inGame) return [[faint(name)], [], [], [faint('out')]];
    const notes: Span = { text: notesOn(player, view), tone: player.inJail ? 'bad' : 'faint' };
    return [[{ text: name, tone: { seat } }], [money(player.cash)], [money(player.netWorth)], [notes]];
  });
  return { type: 'table', columns: PLAYER_COLUMNS, rows };
}

function bankPanel({ round, turns, dice, housesInBank, hotelsInBank }: View, { setup }: Cast<Hoarding>): Panel {
  const { turnLimit } = setup.settings;
  const facts = [`Round ${round}`];
  if (turnLimit >= 0) facts.push(`${counted(turnLimit - turns, 'turn')} left`);
  if (dice) facts.push(`dice ${dice[0]} and ${dice[1]}`);
  if (housesInBank !== undefined) facts.push(counted(housesInBank, 'house'));
  if (hotelsInBank !== undefined) facts.push(counted(hotelsInBank, 'hotel'));
  const stock = housesInBank === undefined && hotelsInBank === undefined ? '' : ' in the bank';
  return { type: 'lines', lines: [[faint(facts.join(', ') + stock)]] };
}

export function layout(view: View, cast: Cast<Hoarding>): Panel[] {
  return [playersPanel(view, cast), bankPanel(view, cast), boardPanel(view)];
}
