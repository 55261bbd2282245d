import * as z from 'zod';
import type { Choice, Decision } from '../../../engine/decision.ts';
import type { Cast } from '../../../engine/types.ts';
import { abilitiesOf } from '../ability.ts';
import type { Ability, Card } from '../book-model.ts';
import { lives } from '../content/describe.ts';
import { viewFight } from '../fight-view.ts';
import { withId } from '../lists.ts';
import type { Fight, Hero, State } from '../model.ts';
import type { Crown, EncounterAction, Tactic } from '../types.ts';
import { useChoice, useSchema } from './turn.ts';
import {
  cardText,
  describeAttack,
  describeEffects,
  describeFight,
  describePlace,
  heroName,
  percent,
  wordsFor,
} from './words.ts';

function abilityOf(hero: Hero, id: string): Ability {
  return withId(abilitiesOf(hero), id) as Ability;
}

function wordEncounter(
  game: State,
  hero: Hero,
  action: EncounterAction,
  cast: Cast<Crown>,
): Omit<Choice<unknown>, 'answer'> {
  if (action.do === 'use') return useChoice(game, abilityOf(hero, action.ability));
  if (action.do === 'space')
    return { label: `Encounter ${hero.space.name}`, detail: describePlace(game, hero, hero.space, cast) };
  if (!('seat' in action)) return { label: 'Nothing more' };
  const rival = game.heroes[action.seat];
  if (action.do === 'ability') {
    const { source, onRival } = abilityOf(hero, action.ability);
    return { label: `Use ${source.name} on ${heroName(cast, rival)}`, detail: describeEffects(game, onRival) };
  }
  const label = `${action.do === 'ambush' ? 'Ambush' : 'Attack'} ${heroName(cast, rival)}${action.do === 'psychic' ? ' with Craft' : ''}`;
  return { label, detail: describeAttack(hero, rival, action.do === 'psychic', action.do === 'ambush') };
}

export const encounter: Decision<Crown, 'encounter'> = {
  answer: z.union([
    z.object({ do: z.enum(['space', 'nothing']) }),
    z.object({ do: z.enum(['attack', 'psychic', 'ambush']), seat: z.int() }),
    z.object({ do: z.literal('ability'), ability: z.string(), seat: z.int() }),
    useSchema,
  ]),
  offer: (game, seat, { options }, cast) => ({
    prompt: `What will you do at ${wordsFor(game).space(game.heroes[seat].space.id)}?`,
    choices: options.map((answer) => ({ ...wordEncounter(game, game.heroes[seat], answer, cast), answer })),
  }),
};

function wordTactic(game: State, hero: Hero, tactic: Tactic): Omit<Choice<unknown>, 'answer'> {
  if (tactic.do === 'use') return useChoice(game, abilityOf(hero, tactic.ability));
  if (!('card' in tactic))
    return { label: { fight: 'Fight', evade: 'Evade', banish: 'Destroy it without a fight' }[tactic.do] };
  const { name, bribe, foe } = game.book.cardById.get(tactic.card) as Card;
  const value = foe?.value ?? 0;
  return {
    bribe: { label: `Pay ${name} ${bribe} gold to stand aside` },
    spare: { label: `Leave ${name} in peace` },
    charm: {
      label: `Charm ${name}`,
      detail: `It joins you on ${value + 1}+ (${percent((6 - value) / 6)}), and otherwise stays in peace`,
    },
    ally: { label: `Send in ${name}`, detail: `+${value} in this battle, and then it is gone` },
  }[tactic.do];
}

export const tactic: Decision<Crown, 'tactic'> = {
  answer: z.union([
    z.object({ do: z.enum(['fight', 'evade', 'banish']) }),
    z.object({ do: z.enum(['bribe', 'spare', 'charm', 'ally']), card: z.string() }),
    useSchema,
  ]),
  offer(game, seat, { options }, cast) {
    const fight = game.fight as Fight;
    const { hero } = fight.attacker;
    return {
      prompt: `${hero.seat === seat ? 'A fight!' : `${heroName(cast, hero)} attacks you.`} ${describeFight(viewFight(fight))}.`,
      choices: options.map((answer) => ({ ...wordTactic(game, game.heroes[seat], answer), answer })),
    };
  },
};

export const spoil: Decision<Crown, 'spoil'> = {
  answer: z.union([
    z.object({ take: z.enum(['life', 'gold']) }),
    z.object({ take: z.literal('card'), card: z.string() }),
  ]),
  offer: (game, _seat, { victim, options }, cast) => ({
    prompt: `Take what from ${heroName(cast, game.heroes[victim])}?`,
    choices: options.map((answer) => {
      if (answer.take === 'card')
        return { label: wordsFor(game).card(answer.card), detail: cardText(game, answer.card), answer };
      if (answer.take === 'gold') return { label: '1 gold', answer };
      return { label: 'A life', detail: `They have ${lives(game.heroes[victim].lives)}`, answer };
    }),
  }),
};

export const command: Decision<Crown, 'command'> = {
  answer: z.int(),
  offer: (game, _seat, { options }, cast) => ({
    prompt: 'Cast the Command on whom?',
    choices: options.map((seat) => ({
      label: heroName(cast, game.heroes[seat]),
      detail: lives(game.heroes[seat].lives),
      answer: seat,
    })),
  }),
};
