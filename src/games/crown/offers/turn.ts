import * as z from 'zod';
import type { Choice, Decision } from '../../../engine/decision.ts';
import { listed } from '../../../engine/narrator.ts';
import type { Cast } from '../../../engine/types.ts';
import { TIMING } from '../ability.ts';
import type { Ability, Route } from '../book-model.ts';
import { capital } from '../content/describe.ts';
import { STATS, type Stat } from '../content/vocabulary.ts';
import type { Hero, State } from '../model.ts';
import { OWN_START } from '../moments.ts';
import { canBuildRaft, destinations, isSlow, lockDice, travels } from '../movement.ts';
import { chanceAtMost } from '../odds.ts';
import { usableAbilities } from '../possible.ts';
import { commandRoll, hasCompany } from '../rivals.ts';
import { belongings, totalOf } from '../sheet.ts';
import { cheapestTrophies, pointsOnOffer } from '../trophies.ts';
import type { Crown, Travel, TurnAction, UseAction, Way } from '../types.ts';
import { castChoices, castSchema } from './spells.ts';
import { describeEffects, describeFoes, describePlace, percent, wordsFor } from './words.ts';

export const useSchema = z.object({ do: z.literal('use'), ability: z.string() });

export function useChoice(game: State, { id, source, use }: Ability): Choice<UseAction> {
  return { label: `Use ${source.name}`, detail: describeEffects(game, use), answer: { do: 'use', ability: id } };
}

function goLabel(game: State, hero: Hero): string {
  const { pace } = hero.space.region;
  if (pace === 'step') return 'Move on';
  if (pace === 'throne' && hasCompany(game, hero)) return 'Fight for the Throne';
  if (pace === 'throne')
    return game.noMagic ? 'Wait for magic to return' : `Cast the Command (works on ${commandRoll(game)}+)`;
  if (hero.captive > 0) return `Roll for freedom (${hero.captive}+)`;
  if (isSlow(game, hero)) return 'Move 1 space';
  return game.book.settings.twoDice ? 'Roll the dice' : 'Roll the die';
}

const TRAVEL_LABELS: Readonly<Record<Travel, string>> = {
  raft: 'Cross by raft',
  offer: 'Take the ride on offer',
  path: 'Take your own path',
};
const MOST_NAMED = 4;

function waysToMove(game: State, hero: Hero): Choice<TurnAction>[] {
  const travelling = travels(game, hero).map((by): Choice<TurnAction> => {
    const places = destinations(game, hero, by).map(({ id }) => wordsFor(game).space(id));
    const detail = `To ${places.length > MOST_NAMED ? `any of ${places.length} spaces` : places.join(' or ')}`;
    return { label: TRAVEL_LABELS[by], detail, answer: { do: 'travel', by } };
  });
  const build = {
    label: 'Build a raft',
    detail: 'Instead of moving; cross next turn',
    answer: { do: 'build' },
  } as const;
  return [{ label: goLabel(game, hero), answer: { do: 'go' } }, ...travelling, ...(canBuildRaft(hero) ? [build] : [])];
}

function trophyChoices(game: State, hero: Hero): Choice<TurnAction>[] {
  return STATS.flatMap((stat) => {
    const choices: Choice<TurnAction>[] = [];
    let more = Number.POSITIVE_INFINITY;
    for (let points = pointsOnOffer(game, hero, stat); points > 0; points--) {
      const cards = cheapestTrophies(game, hero, stat, points);
      const worth = cards.reduce((sum, { foe }) => sum + (foe?.value ?? 0), 0);
      const detail = `${listed(cards.map(({ name }) => name))}: ${worth} points`;
      if (worth < more)
        choices.push({
          label: `Hand in trophies for +${points} ${capital(stat)}`,
          detail,
          answer: { do: 'trophies', stat, points },
        });
      more = worth;
    }
    return choices;
  });
}

export const turn: Decision<Crown, 'turn'> = {
  answer: z.union([
    z.object({ do: z.enum(['go', 'build', 'drop', 'resign']) }),
    z.object({ do: z.literal('travel'), by: z.enum(['raft', 'offer', 'path']) }),
    z.object({ do: z.literal('trophies'), stat: z.enum(STATS), points: z.int() }),
    useSchema,
    castSchema,
  ]),
  offer(game, seat, { phase }, cast) {
    const hero = game.heroes[seat];
    const tidying: Choice<TurnAction>[] = [
      ...trophyChoices(game, hero),
      ...usableAbilities(game, hero, TIMING.turn).map((ability) => useChoice(game, ability)),
      ...(belongings(hero).length > 0 ? [{ label: 'Drop something', answer: { do: 'drop' } } as const] : []),
    ];
    if (phase === 'end')
      return {
        prompt: 'Anything before your turn ends?',
        choices: [...tidying, { label: 'End the turn', answer: { do: 'go' } }],
      };
    return {
      prompt: `Your turn, at ${wordsFor(game).space(hero.space.id)}.`,
      choices: [
        ...waysToMove(game, hero),
        ...castChoices(game, hero, OWN_START, cast),
        ...tidying,
        { label: 'Concede the game', answer: { do: 'resign' }, resigns: true },
      ],
    };
  },
};

export function lockChance(hero: Hero, stat: Stat): number {
  return chanceAtMost(lockDice(hero, stat), totalOf(hero, stat));
}

const WAYS: Readonly<Record<Way, (place: string) => string>> = {
  walk: (place) => place,
  jump: (place) => place,
  sent: (place) => place,
  raft: (place) => place,
  offer: (place) => place,
  path: (place) => place,
  bridge: (place) => `Cross to ${place}`,
  gate: (place) => `Try the lock to ${place}`,
  step: (place) => `On to ${place}`,
  back: (place) => `Back to ${place}`,
  stay: (place) => `Stay and face ${place}`,
  rest: () => 'Rest and heal 1',
};

function describeRoute(game: State, hero: Hero, { to, move, crossings }: Route, cast: Cast<Crown>): string | undefined {
  if (move.by === 'rest') return undefined;
  if (move.by === 'back' && to.depth > 1) return 'A retreat goes all the way, and nothing on it is met';
  const guards = crossings.flatMap(({ guard, from }) => (guard ? [`First ${describeFoes(hero, [guard], from)}`] : []));
  const lock = `Opens ${STATS.map((stat) => `${percent(lockChance(hero, stat))} by ${capital(stat)}`).join(', ')}; failing costs a point`;
  return [...guards, move.by === 'gate' ? lock : describePlace(game, hero, to, cast)].join('. ');
}

export const move: Decision<Crown, 'move'> = {
  answer: z.union([
    z.object({ to: z.string(), by: z.enum(Object.keys(WAYS) as Way[]) }),
    z.object({ reroll: z.int() }),
  ]),
  offer(game, seat, { dice, reroll }, cast) {
    const hero = game.heroes[seat];
    const rerolls = [...new Set(reroll ? dice : [])].map((face) => ({
      label: `Spend 1 fate to roll the ${face} again`,
      detail: `You have ${hero.fate}`,
      answer: { reroll: face },
    }));
    const routes = game.routes.map((route) => ({
      label: WAYS[route.move.by](wordsFor(game).space(route.to.id)),
      detail: describeRoute(game, hero, route, cast),
      answer: route.move,
    }));
    return {
      prompt: `${dice.length > 0 ? `You rolled ${listed(dice.map(String))}. ` : ''}Where to?`,
      choices: [...routes, ...rerolls],
    };
  },
};

export const stat: Decision<Crown, 'stat'> = {
  answer: z.enum(STATS),
  offer(game, seat, { purpose }) {
    const hero = game.heroes[seat];
    return {
      prompt:
        purpose === 'start'
          ? `Your ${hero.character.name} starts with an extra point. In which?`
          : 'Open the lock with which?',
      choices: STATS.map((each) => ({
        label: capital(each),
        detail: `Now ${totalOf(hero, each)}${purpose === 'lock' ? `: opens ${percent(lockChance(hero, each))}` : ''}`,
        answer: each,
      })),
    };
  },
};

export const character: Decision<Crown, 'character'> = {
  answer: z.string(),
  offer: (game, _seat, { options }) => ({
    prompt: 'Who will you be?',
    choices: game.book.characters
      .filter(({ id }) => options.includes(id))
      .map(({ id, name, data, lives }) => {
        const abilities = wordsFor(game)
          .abilities(data.abilities)
          .map(({ text }) => text);
        const detail = [
          `Strength ${data.strength}, Craft ${data.craft}, ${lives} lives, ${data.alignment}.`,
          ...abilities,
        ].join(' ');
        return { label: name, detail, answer: id };
      }),
  }),
};
