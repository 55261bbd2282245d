import type { Narration } from '../../engine/game.ts';
import { listed } from '../../engine/narrator.ts';
import type { Cast } from '../../engine/types.ts';
import { capital, describeTask, type Glossary, glossaryOf, lives } from './content/describe.ts';
import { describeTrade } from './offers/trade.ts';
import { describeOdds, describeSum } from './offers/words.ts';
import type { CastView, Crown, Events, Happening, Way } from './types.ts';

const words = ({ setup }: Cast<Crown>): Glossary => glossaryOf(setup);

const HAPPENINGS: Readonly<Record<Happening, string>> = {
  toad: 'is turned into a toad',
  restored: 'is a toad no longer',
  delayed: 'will miss a turn',
  missed: 'loses this turn',
  captured: 'is held captive',
  held: 'is still held',
  freed: 'breaks free',
  frozen: 'is frozen for this turn',
  vanished: 'fades from sight',
  raft: 'builds a raft',
  offered: 'is offered a ride next turn',
  opened: 'opens the lock',
  barred: 'fails to open the lock',
  evaded: 'slips away',
  saved: 'is spared the loss',
  rerolled: 'spends 1 fate',
  extraTurns: 'will take extra turns',
  questDone: 'completes the quest',
  questDropped: 'gives up the quest',
  refused: 'refuses the offer',
};

const WAYS: Readonly<Record<Way, string>> = {
  walk: 'walks to',
  bridge: 'crosses to',
  gate: 'passes through to',
  step: 'presses on to',
  back: 'turns back to',
  stay: 'stays at',
  rest: 'rests at',
  jump: 'leaps to',
  sent: 'is whisked to',
  raft: 'paddles to',
  offer: 'rides to',
  path: 'slips through to',
};

const REMOVALS: Readonly<Record<Events['removed']['how'], string>> = {
  destroyed: 'destroys',
  rejected: 'discards',
  banished: 'banishes',
  bribed: 'pays off',
  spared: 'leaves',
  frozen: 'passes the frozen',
};

function spellName({ spell }: CastView, cast: Cast<Crown>): string {
  return spell === null ? 'the Command' : words(cast).spell(spell);
}

function targetName({ seat, space, card, foe }: CastView, cast: Cast<Crown>): string {
  if (seat !== undefined) return ` on ${cast.names[seat]}`;
  if (space !== undefined)
    return ` on ${card === undefined ? '' : `${words(cast).card(card)} at `}${words(cast).space(space)}`;
  return foe === undefined ? '' : ' on a creature';
}

function fought({ fight, dice, totals, result }: Events['fought'], { names }: Cast<Crown>): string {
  const [own, their] = [fight.attacker, fight.defender].map((side, at) => {
    const rolled = dice[at].length > 1 ? ` (best of ${listed(dice[at].map(String))})` : '';
    const die = dice[at].length === 0 ? '' : ` + die ${Math.max(...dice[at])}${rolled}`;
    return {
      name: side.seat === undefined ? side.name : names[side.seat],
      sum: `${describeSum(side)}${die} = ${totals[at]}`,
    };
  });
  const verdict = { won: 'beats', tied: 'ties with', lost: 'loses to' }[result];
  return `${own.name} ${verdict} ${their.name}: ${own.sum} against ${their.sum}. Odds: ${describeOdds(fight.odds)}.`;
}

function changed({ seat, counter, by, now, cause }: Events['changed'], { names }: Cast<Crown>): string {
  const size = Math.abs(by);
  const what =
    counter === 'lives'
      ? lives(size)
      : `${size} ${counter === 'gold' || counter === 'fate' ? counter : capital(counter)}`;
  return `${names[seat]} ${by > 0 ? 'gains' : 'loses'} ${what} (${cause}) and has ${now}.`;
}

export const narration: Narration<Crown> = {
  turn: ({ seat, round }, { names }) => `Round ${round}: ${names[seat]}'s turn.`,
  entered: ({ seat, character, space }, cast) =>
    `${cast.names[seat]} sets out as the ${words(cast).character(character)} from ${words(cast).space(space)}.`,
  rolled: ({ seat, dice, reason }, { names }) => `${names[seat]} rolls ${listed(dice.map(String))} for ${reason}.`,
  challenged: ({ name, dice }) => `${name} rolls ${listed(dice.map(String))}.`,
  moved: ({ seat, to, by }, cast) => `${cast.names[seat]} ${WAYS[by]} ${words(cast).space(to)}.`,
  drew({ seat, card }, cast) {
    const data = cast.setup.cards.find(({ id }) => id === card);
    return `${cast.names[seat]} draws ${words(cast).card(card)}. ${data ? words(cast).cardText(data) : ''}`.trim();
  },
  placed: ({ card, space }, cast) => `${words(cast).card(card)} goes to ${words(cast).space(space)}.`,
  met: ({ seat, card }, cast) => `${cast.names[seat]} meets ${words(cast).card(card)}.`,
  chose: ({ seat, source, option }, { names }) => `${names[seat]} chooses: ${option} (${source}).`,
  changed,
  aligned: ({ seat, alignment }, { names }) => `${names[seat]} becomes ${alignment}.`,
  took: ({ seat, card, from }, cast) =>
    `${cast.names[seat]} gets ${words(cast).card(card)}${from === undefined ? '' : ` from ${cast.names[from]}`}.`,
  lost: ({ seat, card, space }, cast) =>
    `${cast.names[seat]} ${space ? 'leaves' : 'parts with'} ${words(cast).card(card)}${space ? ` at ${words(cast).space(space)}` : ''}.`,
  removed: ({ seat, name, how }, { names }) => `${names[seat]} ${REMOVALS[how]} ${name}.`,
  happened: ({ seat, what }, { names }) => `${names[seat]} ${HAPPENINGS[what]}.`,
  approached: ({ seat, rival, how }, { names }) =>
    `${names[seat]} ${{ attack: 'attacks', psychic: 'turns their mind on', ambush: 'ambushes', ability: 'sidles up to' }[how]} ${names[rival]}.`,
  fought,
  savingThrow: ({ seat, name, die, saved }, { names }) =>
    `${names[seat]} rolls ${die} for the ${name}, which ${saved ? 'turns the blow' : 'fails'}.`,
  trophies: ({ seat, cards }, cast) =>
    `${cast.names[seat]} hands in ${listed(cards.map((id) => words(cast).card(id)))}.`,
  gainedSpell: ({ seat }, { names }) => `${names[seat]} gains a spell.`,
  learned({ seat, spell }, cast) {
    const data = cast.setup.spells.find(({ id }) => id === spell);
    return `${cast.names[seat]}'s new spell is ${words(cast).spell(spell)}. ${data ? words(cast).spellText(data) : ''}`.trim();
  },
  forgot: ({ seat, spell }, cast) => `${cast.names[seat]} discards ${words(cast).spell(spell)}.`,
  cast: (casting, cast) =>
    `${cast.names[casting.caster]} casts ${spellName(casting, cast)}${targetName(casting, cast)}.`,
  countered: (casting, cast) => `${capital(spellName(casting, cast))} comes to nothing.`,
  foresaw: ({ cards }, cast) => `The next cards are: ${listed(cards.map((id) => words(cast).card(id))) || 'none'}.`,
  timer: ({ name, started }) => `${name} ${started ? 'takes hold' : 'is over'}.`,
  quest: ({ seat, task }, { names }) => `${names[seat]}'s quest is to ${describeTask(task)}.`,
  traded: ({ seat, trade }, cast) =>
    `${cast.names[seat]} trades with ${cast.names[trade.partner]}: ${describeTrade(words(cast), trade)}.`,
  died({ seat, character, cause, by, final }, cast) {
    if (cause === 'player') return `${cast.names[seat]} concedes.`;
    return `${cast.names[seat]}'s ${words(cast).character(character)} dies (${by})${final ? ', and is out of the game' : ''}.`;
  },
  used: ({ seat, name }, { names }) => `${names[seat]} uses ${name}.`,
  acted: null,
};
