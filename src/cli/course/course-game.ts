import { describeOutcome, narrator } from '../../engine/narrator.ts';
import { InputError } from '../../engine/problems.ts';
import type { Random } from '../../engine/random.ts';
import { LONGEST_NAME } from '../../engine/save.ts';
import { type Asks, BudgetedTable, type Log, RunawayTurn } from '../../engine/table.ts';
import { type Outcome, UNFINISHED } from '../../engine/types.ts';
import { hoarding } from '../../games/hoarding/game.ts';
import { faultsOf } from '../../games/hoarding/setup/faults.ts';
import type { Setup } from '../../games/hoarding/setup/schema.ts';
import type { State } from '../../games/hoarding/state.ts';
import type { Hoarding, HoardingTable, View } from '../../games/hoarding/types.ts';
import { plainText } from '../plain-text.ts';
import { tokenAnswers } from './answers.ts';
import { BoardPrinter } from './board-printer.ts';
import type { Console } from './console.ts';
import { Questions, Refusal } from './questions.ts';

const MOST_PLAYERS = 100;

export interface CourseGame {
  readonly setup: Setup;
  readonly dice: Random;
  /** Shuffles cards and deals deeds, since only dice may take a number from the file. */
  readonly shuffler: Random;
  readonly echo: boolean;
}

/** What `--result` writes. */
export interface Result {
  readonly winners: readonly string[];
  readonly turns: number;
  readonly players: readonly object[];
}

class TokenTable extends BudgetedTable implements HoardingTable {
  constructor(
    readonly random: Random,
    readonly ask: Asks<Hoarding>,
    readonly log: Log<Hoarding>,
  ) {
    super();
  }

  reveal(): void {}

  play(state: State, say: (line: string) => void): Outcome {
    const { rules } = hoarding;
    for (;;) {
      const outcome = rules.outcome(state);
      if (outcome !== undefined) return outcome;
      this.steps = 0;
      try {
        rules.playTurn(state, this);
      } catch (error) {
        if (!(error instanceof RunawayTurn)) throw error;
        say(error.message);
        return UNFINISHED;
      }
    }
  }
}

/** Cleans the files' text once, so that no line need be cleaned as it is printed. */
function printable(setup: Setup): Setup {
  return JSON.parse(JSON.stringify(setup), (_key, value) => (typeof value === 'string' ? plainText(value) : value));
}

function askNames(questions: Questions): string[] {
  const count = questions.number('How many players?', 1, MOST_PLAYERS);
  return Array.from({ length: count }, (_, seat) =>
    questions.ask(`Player ${seat + 1}, your name in one word? `, (token) =>
      token.length > LONGEST_NAME ? new Refusal(`Keep it to ${LONGEST_NAME} characters.`) : token,
    ),
  );
}

function resultOf({ turns, players, spaces }: View, { winners }: Outcome, names: readonly string[]): Result {
  return {
    winners: winners.map((seat) => names[seat]),
    turns,
    players: players.map(({ inGame, cash, position, deeds }, seat) => {
      const properties = deeds
        .toSorted((a, b) => a - b)
        .map((index) => {
          const { houses, hotel, mortgaged } = spaces[index];
          return { index, houses, hotel, mortgaged: mortgaged || undefined };
        });
      return { name: names[seat], inGame, ...(inGame ? { cash, position, properties } : {}) };
    }),
  };
}

export function playCourseGame({ setup: unseated, dice, shuffler, echo }: CourseGame, console: Console): Result {
  const questions = new Questions(console, echo);
  const names = askNames(questions);
  const setup = { ...printable(unseated), players: names.length };
  const faults = faultsOf(setup);
  if (faults.length > 0) throw new InputError(faults);
  const cast = { setup, names };
  const state = hoarding.rules.start(setup, shuffler);
  const printer = new BoardPrinter(state, names);
  const showBoard = (): void => console.write(printer.text());
  const log = narrator(hoarding, cast, ({ text }) => questions.tell(text));
  const outcome = new TokenTable(dice, tokenAnswers(questions, state, cast, showBoard), log).play(state, (line) =>
    questions.say(line),
  );
  showBoard();
  questions.say(describeOutcome(outcome, names));
  return resultOf(hoarding.rules.view(state, undefined), outcome, names);
}
