import * as z from 'zod';
import { type Bot, botKind } from '../../../engine/bot.ts';
import type { Answer, Seat } from '../../../engine/types.ts';
import { appliesAt, TIMING, TRAIT } from '../ability.ts';
import { bookOf } from '../book.ts';
import type { Ability } from '../book-model.ts';
import { rowAt } from '../executor.ts';
import { withId } from '../lists.ts';
import type { Hero, State } from '../model.ts';
import { MOMENTS, OWN_START } from '../moments.ts';
import { GO } from '../movement.ts';
import { lockChance } from '../offers/turn.ts';
import { usableAbilities } from '../possible.ts';
import { actionFor, mayCast, windowsAt } from '../spell.ts';
import { canHandIn, pointsOnOffer } from '../trophies.ts';
import type { Crown, TurnAction, Window } from '../types.ts';
import { atlasOf } from './atlas.ts';
import { best } from './best.ts';
import { confirms, encounterWorth, pickOption, rerollFace } from './encounters.ts';
import { FATE } from './formula.ts';
import { bestPurchase, nameCard, pickWare, spoilWorth, welcomes } from './goods.ts';
import { isCommanded, Panel } from './judge.ts';
import { mayTravel, pickMove, wayToMove } from './moves.ts';
import { bestCasting } from './spells.ts';
import { tacticWorth, timely } from './tactics.ts';
import { effectsWorth } from './worth.ts';

const PASS = { do: 'pass' } as const;
const WATCH = { do: 'watch' } as const;
const RESIGN = { do: 'resign' } as const;

/** An ability that is worth using before the move. */
function findErrand(panel: Panel, game: State, hero: Hero): Ability | undefined {
  const { errands } = panel.atlas.lore;
  const { actives } = hero;
  for (let at = 0; at < actives.length; at++) {
    const ability = actives[at];
    if (!errands[ability.index] || !appliesAt(ability, hero.space.site)) continue;
    if (timely(panel.judge(game, hero.seat), ability.use) <= 0.05) continue;
    if (withId(usableAbilities(game, hero, TIMING.turn), ability.id)) return ability;
  }
  return undefined;
}

/** One step a turn cannot reach the Throne in time from afar, but beside a healer it could hold out for ever. */
function isBeaten({ atlas }: Panel, game: State, hero: Hero): boolean {
  const isNear = hero.hasKey && atlas.locks.spaces.some(({ region }) => region === hero.space.region);
  return !isNear && isCommanded(game, hero);
}

function takeTurn(panel: Panel, game: State, hero: Hero, phase: 'start' | 'end'): TurnAction {
  if (canHandIn(game, hero)) {
    const stat = pointsOnOffer(game, hero, 'strength') > 0 ? 'strength' : 'craft';
    return { do: 'trophies', stat, points: pointsOnOffer(game, hero, stat) };
  }
  if (phase === 'end') return GO;
  if ((hero.traits & TRAIT.slow) !== 0 && isBeaten(panel, game, hero)) return RESIGN;
  const casting = mayCast(hero, OWN_START) ? bestCasting(panel.judge(game, hero.seat), OWN_START) : undefined;
  if (casting) return actionFor(game, casting);
  const errand = (hero.timings & TIMING.turn) !== 0 && findErrand(panel, game, hero);
  if (errand) return { do: 'use', ability: errand.id };
  return mayTravel(hero) ? wayToMove(panel.judge(game, hero.seat)) : GO;
}

function answerWindow(panel: Panel, game: State, seat: Seat, window: Window): Answer<Crown, 'spell'> {
  const hero = game.heroes[seat];
  // Spells that can wait are weighed once a round, at the start of its own turn.
  const urgent =
    game.heroes[game.active].space.depth > 0 ||
    (window === 'moved' && seat === game.active && game.places[hero.space.index].cards.length > 0);
  if (!urgent && (window === 'theirs' || window === 'moved' || window === 'end')) return WATCH;
  const casting = bestCasting(panel.judge(game, seat), windowsAt(game, hero, MOMENTS[window]));
  if (casting) return actionFor(game, casting);
  return window === 'theirs' || window === 'moved' ? WATCH : PASS;
}

function steadyBot(panel: Panel): Bot<Crown> {
  const { book } = panel.atlas.lore;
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
    turn: (game, seat, { phase }) => takeTurn(panel, game, game.heroes[seat], phase),
    move: (game, seat, question) => pickMove(panel.judge(game, seat), question),
    spell: (game, seat, { window }) => answerWindow(panel, game, seat, window),
    encounter(game, seat, { options }) {
      const judge = panel.judge(game, seat);
      return best(options, (action) => encounterWorth(judge, action));
    },
    tactic(game, seat, { options }) {
      const judge = panel.judge(game, seat);
      return best(options, (tactic) => tacticWorth(judge, tactic));
    },
    spoil(game, seat, { victim, options }) {
      const judge = panel.judge(game, seat);
      return best(options, (spoil) => spoilWorth(judge, game.heroes[victim], spoil));
    },
    choose: (game, seat, question) => pickOption(panel.judge(game, seat), question),
    card: (game, seat, question) => nameCard(panel.judge(game, seat), question),
    buy: (game, seat, question) => pickWare(panel.judge(game, seat), question),
    forget: (game, seat, { among }) => best(game.heroes[seat].spells.slice(0, among), ({ windows }) => -windows).id,
    amount: (game, seat, { purpose, most, price }) =>
      purpose === 'lives' || FATE > price * panel.judge(game, seat).gold ? most : 0,
    confirm: (game, seat, question) => confirms(panel.judge(game, seat), question),
    reroll: (game, seat, question) => rerollFace(panel.judge(game, seat), question),
    bonus(game, seat, { effect, total, bonus }) {
      const judge = panel.judge(game, seat);
      const worth = (at: number): number => effectsWorth(judge, rowAt(book.effects[effect], judge.hero, at));
      return worth(total + bonus) > worth(total);
    },
    command: ({ heroes }, _seat, { options }) =>
      best(options, (seat) => 3 * heroes[seat].space.depth + (heroes[seat].hasKey ? 3 : 0) - heroes[seat].lives),
    partner: (game, seat, { options }) =>
      options.find((other) => bestPurchase(panel.judge(game, seat), panel.judge(game, other))) ?? null,
    trade: (game, seat, { partner }) => bestPurchase(panel.judge(game, seat), panel.judge(game, partner)),
    accept: (game, seat, { from, trade }) => welcomes(panel.judge(game, seat), game.heroes[from], trade),
  };
}

export const steady = botKind<Crown, z.ZodObject<{ nerve: z.ZodDefault<z.ZodNumber> }>>({
  summary: 'Grows, shops, heals, fetches a Key and makes for the Throne when the odds are good',
  parameters: z.object({
    nerve: z.number().min(0.01).max(1).default(0.4).describe('The chance of reaching the Throne at which it sets out'),
  }),
  create: (setup, { nerve }) => steadyBot(new Panel(atlasOf(bookOf(setup)), nerve)),
});
