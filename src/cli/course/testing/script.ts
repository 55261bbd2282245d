import { type Bot, numberedCast } from '../../../engine/bot.ts';
import { DirectTable } from '../../../engine/direct-table.ts';
import { sameJson } from '../../../engine/json.ts';
import { SeededRandom } from '../../../engine/random.ts';
import { steady } from '../../../games/hoarding/bots/steady.ts';
import { MOVES, readMove } from '../../../games/hoarding/moves/menu.ts';
import { rules } from '../../../games/hoarding/rules.ts';
import type { Setup } from '../../../games/hoarding/setup/schema.ts';
import type { State } from '../../../games/hoarding/state.ts';
import type { Hoarding } from '../../../games/hoarding/types.ts';

export interface Script {
  readonly typed: string;
  readonly randoms: string;
  readonly ended: State;
}

/** Has steady bots play a course game to its end, and writes down what people would type to play the same one. */
export function scriptOf(setup: Setup, seed: number): Script {
  const cast = numberedCast<Hoarding>(setup);
  const random = SeededRandom.from(seed);
  const bot = steady.create(setup, steady.parameters.parse({}), random);
  const typed: (string | number)[] = [setup.players, ...cast.names.map((name) => name.replace(' ', ''))];
  const randoms: number[] = [];
  function noted<A>(answer: A, tokens: (answer: A) => (string | number)[]): A {
    typed.push(...tokens(answer));
    return answer;
  }
  const indexIn = (choices: readonly { answer: unknown }[], answer: unknown): number =>
    choices.findIndex((choice) => sameJson(choice.answer, answer));
  const typist: Bot<Hoarding> = {
    ...bot,
    menu: (state, seat) =>
      noted(bot.menu(state, seat, null), (answer) => {
        const { move } = readMove(answer);
        return answer === 'roll'
          ? [1]
          : [MOVES.indexOf(move) + 1, indexIn(move.choices(state.players[seat], state, cast), answer)];
      }),
    buy: (...asked) => noted(bot.buy(...asked), (buys) => [buys ? 'y' : 'n']),
    bid: (...asked) => noted(bot.bid(...asked), (amount) => [amount]),
    jail: (...asked) => noted(bot.jail(...asked), (choice) => [choice === 'pay' ? 'y' : 'n']),
    raise: (...asked) =>
      noted(bot.raise(...asked), (answer) => [indexIn(rules.decisions.raise.offer(...asked, cast).choices, answer)]),
  };
  const ended = rules.start(setup, random);
  const rolled = ({ dice }: { dice: readonly number[] }): void => void randoms.push(dice[0] - 1, dice[1] + 5);
  new DirectTable(rules, Array(setup.players).fill(typist), random, { on: { rolled } }).play(
    ended,
    Number.POSITIVE_INFINITY,
  );
  return { typed: `${typed.join('\n')}\n`, randoms: `${randoms.join('\n')}\n`, ended };
}
