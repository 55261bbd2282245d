import * as z from 'zod';
import { type Bot, botKind } from '../../../engine/bot.ts';
import type { Answer, Question } from '../../../engine/types.ts';
import { TIMING, TRAIT } from '../ability.ts';
import { bookOf } from '../book.ts';
import { highest, sum } from '../dice.ts';
import { alignmentBit, NOWHERE } from '../effect.ts';
import { rowAt } from '../executor.ts';
import { withId } from '../lists.ts';
import type { Ability, Card, Hero, Route, State } from '../model.ts';
import { canBuildRaft, destinations, hasRaft, travels } from '../movement.ts';
import { NO_TRADE, tradeable } from '../offers/trade.ts';
import { lockChance } from '../offers/turn.ts';
import { usableAbilities } from '../possible.ts';
import { belongings } from '../sheet.ts';
import { actionFor, MOMENTS, OWN_START, windowsAt } from '../spell.ts';
import { pointsOnOffer } from '../trophies.ts';
import type { CardPurpose, Crown, EncounterAction, Trade, TurnAction } from '../types.ts';
import { Appraiser, FATE, SPELL } from './appraiser.ts';
import { atlasOf } from './atlas.ts';
import { attacking, encountering, following, inflicting, landing, takingLife, undergoing } from './places.ts';
import { bestCasting, stakes, tacticWorth, timely } from './tactics.ts';
import { tollOf } from './trials.ts';

const GO = { do: 'go' } as const;
const PASS = { do: 'pass' } as const;
const WATCH = { do: 'watch' } as const;
/** Of an ordinary roll and move. */
const ORDINARY_MOVE = 0.55;
/** Of a slot kept free: a card worth less is left lying. */
const CLUTTER = 0.05;

function best<T>(options: readonly T[], worth: (option: T) => number): T {
  return bestAbove(options, Number.NEGATIVE_INFINITY, worth) ?? options[0];
}

function bestAbove<T>(options: readonly T[], bar: number, worth: (option: T) => number): T | null {
  let found: T | null = null;
  let most = bar;
  for (let at = 0; at < options.length; at++) {
    const value = worth(options[at]);
    if (value <= most) continue;
    most = value;
    found = options[at];
  }
  return found;
}

function otherWayToMove(judge: Appraiser, game: State, hero: Hero): TurnAction {
  const outlook = judge.outlook(hero);
  if (canBuildRaft(hero) && (outlook.wantsBoat(game, hero) || (hero.traits & TRAIT.slow) !== 0)) return { do: 'build' };
  const ways = travels(game, hero);
  if (ways.length === 0) return GO;
  const [goal, stranded] = [outlook.goal(game, hero), outlook.wantsBoat(game, hero)];
  const by = bestAbove(ways, ORDINARY_MOVE, (way) => {
    const worths = destinations(game, hero, way).map((space) => {
      const across = space.region !== hero.space.region;
      return across && (stranded || (hero.traits & TRAIT.slow) !== 0) ? 3 : landing(judge, game, hero, space, goal);
    });
    return Math.max(...worths);
  });
  return by === null ? GO : { do: 'travel', by };
}

function takeTurn(judge: Appraiser, game: State, hero: Hero, phase: 'start' | 'end'): TurnAction {
  if (hero.trophies.length > 0) {
    const stat = pointsOnOffer(game, hero, 'strength') > 0 ? 'strength' : 'craft';
    const points = pointsOnOffer(game, hero, stat);
    if (points > 0) return { do: 'trophies', stat, points };
  }
  if (phase === 'end') return GO;
  const casting = bestCasting(judge, game, hero, OWN_START);
  if (casting) return actionFor(game, casting);
  if ((hero.timings & TIMING.turn) !== 0) {
    const usable = usableAbilities(game, hero, TIMING.turn).filter(runsOut);
    const ability = bestAbove(usable, 0.05, ({ use }) => timely(judge, game, use, hero));
    if (ability) return { do: 'use', ability: ability.id };
  }
  const mayTravel =
    hero.offer !== undefined || hasRaft(hero) || (hero.traits & (TRAIT.travel | TRAIT.buildsRaft)) !== 0;
  return mayTravel ? otherWayToMove(judge, game, hero) : GO;
}

/** An ability that costs nothing could be used for ever, so the bot uses only those that use something up. */
function runsOut({ once, use }: Ability): boolean {
  return once || use.some(({ verb }) => verb === 'discard' || verb === 'pay' || verb === 'sell');
}

function stepping(judge: Appraiser, game: State, hero: Hero, { to, move }: Route): number {
  const outlook = judge.outlook(hero);
  const keen = outlook.isEquipped(hero) || hero.space.needsKey;
  if (move.by === 'back') return keen ? (hero.space.depth === 1 && outlook.readiness(game, hero) < 0.3 ? 2 : 0) : 2;
  if (move.by === 'stay')
    return to.meet.some(({ verb }) => verb === 'beast') && tollOf(hero, hero.ordeal) > 2 * hero.lives ? -1 : 1;
  return hero.space.depth === 1 ? 0.5 + outlook.chanceVia(hero, to) : 1;
}

function pickMove(
  judge: Appraiser,
  game: State,
  hero: Hero,
  { dice, reroll }: Question<Crown, 'move'>,
): Answer<Crown, 'move'> {
  const { routes } = game;
  if (!hero.space.region.open) return best(routes, (route) => stepping(judge, game, hero, route)).move;
  const goal = judge.outlook(hero).goal(game, hero);
  let chosen = routes[0];
  let most = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < routes.length; at++) {
    const worth = following(judge, game, hero, routes[at], goal);
    if (worth <= most) continue;
    most = worth;
    chosen = routes[at];
  }
  return reroll && most < (goal ? -2.5 : -0.6) ? { reroll: dice[0] } : chosen.move;
}

function encounterWorth(judge: Appraiser, game: State, hero: Hero, action: EncounterAction): number {
  if (action.do === 'space') return encountering(judge, game, hero, hero.space);
  if (action.do === 'use') return preparing(judge, game, hero, action.ability);
  if (!('seat' in action)) return 0;
  const rival = game.heroes[action.seat];
  if (action.do !== 'ability') return attacking(judge, game, hero, rival, action.do);
  const ability = withId(hero.abilities, action.ability);
  return ability ? inflicting(judge, game, ability.onRival, rival, hero) + (ability.data.free ? 0.5 : 0) : 0;
}

/** Of the space, to this character with another alignment. */
function asAligned(judge: Appraiser, game: State, hero: Hero, word: string): number {
  const alignment = word as Hero['alignment'];
  const forfeit = judge.total(
    game,
    hero,
    hero.objects.filter(({ condition }) => condition && (condition.alignments & alignmentBit(alignment)) === 0),
  );
  // Changed in place and back again, because a copy would give every function that takes a character a second shape.
  const actual = hero.alignment;
  hero.alignment = alignment;
  const worth = encountering(judge, game, hero, hero.space);
  hero.alignment = actual;
  return worth - forfeit;
}

function preparing(judge: Appraiser, game: State, hero: Hero, id: string): number {
  const ability = withId(hero.abilities, id);
  if (!ability || !runsOut(ability)) return -99;
  let most = encountering(judge, game, hero, hero.space) + timely(judge, game, ability.use, hero);
  for (const { effects } of ability.use[0].options) {
    if (effects[0]?.verb === 'become' && effects[0].word !== hero.alignment)
      most = Math.max(most, asAligned(judge, game, hero, effects[0].word));
  }
  return most - 0.05;
}

/** How much the bot wants to name this card. Above 0 is better than naming none. */
function cardWorth(
  judge: Appraiser,
  game: State,
  hero: Hero,
  purpose: CardPurpose,
  id: string,
  amount: number,
): number {
  if (purpose === 'take' || purpose === 'order') {
    const card = withId(game.places[hero.space.index].cards, id) as Card;
    return meetingCard(judge, game, hero, card) - card.price * judge.gold(hero) - CLUTTER;
  }
  if (purpose === 'reject' || purpose === 'redraw')
    return 0.2 - meetingCard(judge, game, hero, withId(game.drawn, id) as Card);
  if (purpose === 'raise')
    return hero.followers.some((card) => card.foe) ? -1 : (game.book.cardById.get(id)?.foe?.value ?? 0) - 3.5;
  if (purpose === 'loot') {
    for (const { status, objects, followers } of game.heroes) {
      const card = status === 'playing' ? undefined : (withId(objects, id) ?? withId(followers, id));
      if (card) return judge.gain(game, hero, card) - CLUTTER;
    }
  }
  const held = judge.card(game, hero, withId(hero.objects, id) ?? (withId(hero.followers, id) as Card));
  if (purpose === 'sell') return amount * judge.gold(hero) - held;
  return purpose === 'sacrifice' ? judge.life(game, hero, Math.max(1, hero.lives - amount + 1)) + 0.5 - held : -held;
}

function meetingCard(judge: Appraiser, game: State, hero: Hero, card: Card): number {
  const { foe } = card;
  if (foe) return judge.fight(game, hero, foe.value, foe.psychic, judge.trophy(game, hero, foe.value, foe.psychic));
  return card.isObject || card.isFollower
    ? judge.gain(game, hero, card)
    : undergoing(judge, game, hero, card.meet, card.source.site);
}

function rerollFace(
  judge: Appraiser,
  game: State,
  hero: Hero,
  { purpose, dice, target, effect }: Question<Crown, 'reroll'>,
): number | null {
  const [total, top, bottom] = [sum(dice), highest(dice), Math.min(...dice)];
  const bar = hero.space.depth > 0 ? 0.15 : FATE + 0.25 / hero.fate;
  if (purpose === 'table') {
    const table = game.book.effects[effect];
    const now = judge.effects(game, rowAt(table, hero, total), hero, NOWHERE);
    return bestAbove(top === bottom ? [top] : [top, bottom], now + bar, (face) =>
      judge.table(game, table, hero, NOWHERE, 1, total - face),
    );
  }
  if (purpose === 'fight' && game.fight) {
    const [prize, cost] = stakes(judge, game, hero, game.fight);
    const [win, lose] = [Math.max(0, 7 - target) / 6, Math.max(0, target - 2) / 6];
    const now = top === target - 1 ? 0 : -cost;
    return win * prize - (dice.length > 1 && now === 0 ? 0 : lose * cost) - now > bar ? bottom : null;
  }
  if (purpose === 'lock') return target - (total - top) >= 2 ? top : null;
  if (purpose === 'low') return (top - 3.5) * tollOf(hero, 4) > 0.3 ? top : null;
  return purpose === 'high' && hero.space.depth > 0 && target - (total - bottom) <= 5 && total < target - 1
    ? bottom
    : null;
}

function tradeWorth(
  judge: Appraiser,
  game: State,
  hero: Hero,
  other: Hero,
  { giveGold, giveCards, giveSpells, takeGold, takeCards, takeSpells }: Omit<Trade, 'partner'>,
): number {
  const cardsOf = (holder: Hero, ids: readonly string[]): Card[] =>
    belongings(holder).filter((card, at, all) => ids.includes(card.id) && withId(all, card.id) === all[at]);
  const gained = cardsOf(other, takeCards).reduce((worth, card) => worth + judge.gain(game, hero, card), 0);
  return (
    gained -
    judge.total(game, hero, cardsOf(hero, giveCards)) +
    (takeGold - giveGold) * judge.gold(hero) +
    (takeSpells - giveSpells) * SPELL
  );
}

const turnedRound = (trade: Omit<Trade, 'partner'>): Omit<Trade, 'partner'> => ({
  giveGold: trade.takeGold,
  giveCards: trade.takeCards,
  giveSpells: trade.takeSpells,
  takeGold: trade.giveGold,
  takeCards: trade.giveCards,
  takeSpells: trade.giveSpells,
});

/** The purchase that suits the bot best, among those that suit the seller too. */
function bestPurchase(judge: Appraiser, game: State, hero: Hero, seller: Hero): Omit<Trade, 'partner'> | null {
  const prices = [1, 2, 3].filter((price) => price <= hero.gold);
  const offers = tradeable(seller, hero).cards.flatMap((id) =>
    prices.map((giveGold) => ({ ...NO_TRADE, giveGold, takeCards: [id] })),
  );
  const welcome = offers.filter((offer) => tradeWorth(judge, game, seller, hero, turnedRound(offer)) > 0.1);
  return bestAbove(welcome, 0.1, (offer) => tradeWorth(judge, game, hero, seller, offer));
}

function steadyBot(judge: Appraiser): Bot<Crown> {
  const { book } = judge.atlas;
  return {
    character: (_game, _seat, { options }) =>
      best(options, (id) => {
        const { strength = 0, craft = 0 } = withId(book.characters, id)?.data ?? {};
        return strength + 0.6 * craft;
      }),
    stat(game, seat, { purpose }) {
      const hero = game.heroes[seat];
      if (purpose === 'lock') return lockChance(hero, 'craft') > lockChance(hero, 'strength') ? 'craft' : 'strength';
      return hero.character.abilities.some(({ data }) => data.craftInBattle) ? 'craft' : 'strength';
    },
    turn: (game, seat, { phase }) => takeTurn(judge, game, game.heroes[seat], phase),
    move: (game, seat, question) => pickMove(judge, game, game.heroes[seat], question),
    spell(game, seat, { window }) {
      const hero = game.heroes[seat];
      // Spells that can wait are weighed once a round, at the start of its own turn.
      const urgent =
        game.heroes[game.active].space.depth > 0 ||
        (window === 'moved' && game.places[hero.space.index].cards.length > 0 && seat === game.active);
      if (!urgent && (window === 'theirs' || window === 'moved' || window === 'end')) return WATCH;
      const casting = bestCasting(judge, game, hero, windowsAt(game, hero, MOMENTS[window]));
      if (casting) return actionFor(game, casting);
      return window === 'theirs' || window === 'moved' ? WATCH : PASS;
    },
    encounter: (game, seat, { options }) =>
      best(options, (action) => encounterWorth(judge, game, game.heroes[seat], action)),
    tactic: (game, seat, { options }) => best(options, (tactic) => tacticWorth(judge, game, game.heroes[seat], tactic)),
    spoil(game, seat, { victim, options }) {
      const [hero, rival] = [game.heroes[seat], game.heroes[victim]];
      return best(options, (spoil) => {
        if (spoil.take !== 'card')
          return spoil.take === 'gold' ? judge.gold(hero) : takingLife(judge, game, hero, rival);
        const card = withId(belongings(rival), spoil.card) as Card;
        return judge.gain(game, hero, card) + (rival.space.depth > 0 ? 1 : 0.2) * judge.card(game, rival, card);
      });
    },
    choose(game, seat, { effect, options }) {
      const hero = game.heroes[seat];
      const { options: all, flag: optional } = book.effects[effect];
      const open = all.filter(({ label }) => options.includes(label));
      const choice = bestAbove(open, optional ? 0 : Number.NEGATIVE_INFINITY, ({ effects }) =>
        effects[0].verb === 'become'
          ? asAligned(judge, game, hero, effects[0].word)
          : judge.effects(game, effects, hero, hero.space.site),
      );
      return choice?.label ?? null;
    },
    card: (game, seat, { purpose, options, optional, amount }) =>
      bestAbove(options, optional ? 0 : Number.NEGATIVE_INFINITY, (id) =>
        cardWorth(judge, game, game.heroes[seat], purpose, id, amount),
      ),
    buy(game, seat, { wares }) {
      const hero = game.heroes[seat];
      const worth = ({ card, price }: (typeof wares)[number]): number =>
        judge.gain(game, hero, withId(game.stock, card) as Card) - price * judge.gold(hero);
      return bestAbove(wares, 0.03, worth)?.card ?? null;
    },
    forget: (game, seat, { among }) => best(game.heroes[seat].spells.slice(0, among), ({ windows }) => -windows).id,
    amount(game, seat, { purpose, most, price }) {
      const hero = game.heroes[seat];
      return purpose === 'lives' || FATE > price * judge.gold(hero) ? most : 0;
    },
    confirm(game, seat, { purpose, effects }) {
      const hero = game.heroes[seat];
      if (purpose === 'abandon') return hero.hasKey || hero.quest?.task !== 'enemy';
      if (purpose === 'use') return hero.hasKey;
      return (
        purpose === 'evade' ||
        judge.effects(
          game,
          effects.map((index) => book.effects[index]),
          hero,
          NOWHERE,
        ) > 0
      );
    },
    reroll: (game, seat, question) => rerollFace(judge, game, game.heroes[seat], question),
    bonus(game, seat, { effect, total, bonus }) {
      const hero = game.heroes[seat];
      const worth = (at: number): number => judge.effects(game, rowAt(book.effects[effect], hero, at), hero, NOWHERE);
      return worth(total + bonus) > worth(total);
    },
    command: (game, _seat, { options }) =>
      best(
        options,
        (seat) => 3 * game.heroes[seat].space.depth + (game.heroes[seat].hasKey ? 3 : 0) - game.heroes[seat].lives,
      ),
    partner: (game, seat, { options }) =>
      options.find((other) => bestPurchase(judge, game, game.heroes[seat], game.heroes[other])) ?? null,
    trade: (game, seat, { partner }) => bestPurchase(judge, game, game.heroes[seat], game.heroes[partner]),
    accept: (game, seat, { from, trade }) =>
      tradeWorth(judge, game, game.heroes[seat], game.heroes[from], turnedRound(trade)) > 0.1,
  };
}

export const steady = botKind<Crown, z.ZodObject<{ nerve: z.ZodDefault<z.ZodNumber> }>>({
  summary: 'Grows, shops, heals, fetches a Key and makes for the Throne when the odds are good',
  parameters: z.object({
    nerve: z.number().min(0.01).max(1).default(0.4).describe('The chance of reaching the Throne at which it sets out'),
  }),
  create: (setup, { nerve }) => steadyBot(new Appraiser(atlasOf(bookOf(setup)), nerve)),
});
