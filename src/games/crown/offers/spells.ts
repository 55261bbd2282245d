import * as z from 'zod';
import type { Choice, Decision } from '../../../engine/decision.ts';
import type { Cast } from '../../../engine/types.ts';
import { viewFight } from '../fight-view.ts';
import type { Casting, Hero, State } from '../model.ts';
import { MOMENTS } from '../moments.ts';
import { actionFor, castings, windowsAt } from '../spell.ts';
import type { CastAction, Crown, Window } from '../types.ts';
import { describeFight, heroName, wordsFor } from './words.ts';

export const castSchema = z.object({
  do: z.literal('cast'),
  spell: z.string(),
  seat: z.int().optional(),
  space: z.string().optional(),
  card: z.string().optional(),
  foe: z.int().optional(),
});

function describeCasting(
  game: State,
  { spell, hero, space, card, foe }: Casting,
  viewer: Hero,
  cast: Cast<Crown>,
): string {
  const place = space && wordsFor(game).space(space.id);
  const person = hero && (hero === viewer ? 'you' : heroName(cast, hero));
  const target = person ?? foe?.name ?? (card ? `${card.name} at ${place}` : place);
  return `${spell?.name ?? 'the Command'}${target ? ` on ${target}` : ''}`;
}

export function castChoices(game: State, hero: Hero, windows: number, cast: Cast<Crown>): Choice<CastAction>[] {
  return castings(game, hero, windows).map((casting) => ({
    label: `Cast ${describeCasting(game, casting, hero, cast).replace(/ on you$/, ' on yourself')}`,
    detail: casting.spell && wordsFor(game).spellText(casting.spell.data),
    answer: actionFor(game, casting),
  }));
}

function occasion(game: State, hero: Hero, window: Window, cast: Cast<Crown>): string {
  const active = game.heroes[game.active];
  const who = (subject: Hero, you: string, they: string): string =>
    subject === hero ? `You ${you}` : `${heroName(cast, subject)} ${they}`;
  const { fight, loss } = game;
  const latest = game.casting.at(-1);
  if (window === 'reply' && latest)
    return `${who(latest.caster, 'cast', 'casts')} ${describeCasting(game, latest, hero, cast)}.`;
  if (window === 'fight' && fight)
    return `${who(active, 'are', 'is')} about to fight. ${describeFight(viewFight(fight))}.`;
  if (window === 'loss' && loss?.hero)
    return `${who(loss.hero, 'are', 'is')} about to lose ${loss.follower?.name ?? 'a life'}.`;
  if (window === 'loss') return `${who(active, 'are', 'is')} about to make a kill.`;
  if (window === 'moved') return `${who(active, 'have', 'has')} landed on ${wordsFor(game).space(active.space.id)}.`;
  if (window === 'approached') return `${heroName(cast, active)} is about to use an ability on you.`;
  return `${active === hero ? 'Your' : `${cast.names[active.seat]}'s`} turn is about to ${window === 'end' ? 'end' : 'begin'}.`;
}

export const spell: Decision<Crown, 'spell'> = {
  answer: z.union([castSchema, z.object({ do: z.enum(['pass', 'watch', 'quiet']) })]),
  secret: true,
  offer(game, seat, { window }, cast) {
    const hero = game.heroes[seat];
    return {
      prompt: `${occasion(game, hero, window, cast)} Cast a spell?`,
      choices: [
        { label: 'Not now', answer: { do: 'pass' } },
        ...castChoices(game, hero, windowsAt(game, hero, MOMENTS[window]), cast),
        { label: 'Ask again this turn only if I am in danger', answer: { do: 'watch' } },
        { label: "Don't ask again this turn", answer: { do: 'quiet' } },
      ],
    };
  },
};

export const forget: Decision<Crown, 'forget'> = {
  answer: z.string(),
  offer: (game, seat, { purpose, among }) => ({
    prompt:
      purpose === 'limit' ? 'You hold more spells than your Craft allows. Discard which?' : 'Hand over which spell?',
    choices: [...new Set(game.heroes[seat].spells.slice(0, among))].map(({ id, name, data }) => ({
      label: name,
      detail: wordsFor(game).spellText(data),
      answer: id,
    })),
  }),
};
