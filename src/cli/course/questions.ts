import type { Choice } from '../../engine/decision.ts';
import { quote } from '../../engine/problems.ts';
import type { Console } from './console.ts';

/** More than any turn tells between two questions, unless its cards go round in circles. */
const MOST_EVENTS_TOLD = 1000;

/** Why a token is no answer. */
export class Refusal {
  constructor(readonly reason: string) {}
}

export function wholeNumberIn(token: string): number | undefined {
  return /^[+-]?\d+$/.test(token) ? Number(token) : undefined;
}

/** Asks until a token is an answer. Text is printed as it is given. */
export class Questions {
  private eventsSinceAsking = 0;

  /** With `echo`, answers are printed too, so that piped input leaves the transcript that typing would. */
  constructor(
    private readonly console: Console,
    private readonly echo: boolean,
  ) {}

  say(line: string): void {
    this.console.write(`${line}\n`);
  }

  tell(event: string): void {
    if (this.eventsSinceAsking <= MOST_EVENTS_TOLD) {
      this.say(this.eventsSinceAsking++ < MOST_EVENTS_TOLD ? event : 'So much happens that the rest is left out.');
    }
  }

  ask<T>(prompt: string, read: (token: string) => T | Refusal): T {
    this.eventsSinceAsking = 0;
    for (;;) {
      this.console.write(prompt);
      const token = this.console.token();
      if (this.echo) this.say(token);
      const answer = read(token);
      if (!(answer instanceof Refusal)) return answer;
      this.say(`${quote(token)} will not do. ${answer.reason}`);
    }
  }

  yesOrNo(question: string): boolean {
    return this.ask(`${question} (y/n) `, (token) => {
      if (/^y(es)?$/i.test(token)) return true;
      return /^no?$/i.test(token) ? false : new Refusal('Answer y or n.');
    });
  }

  number(question: string, min: number, max: number): number {
    return this.ask(`${question} (${min} to ${max}) `, (token) => {
      const value = wholeNumberIn(token);
      const fits = value !== undefined && value >= min && value <= max;
      return fits ? value : new Refusal(`Give a whole number from ${min} to ${max}.`);
    });
  }

  list(choices: readonly Pick<Choice<unknown>, 'label' | 'detail'>[]): void {
    for (const [at, { label, detail }] of choices.entries())
      this.say(`  ${at}. ${label}${detail ? ` (${detail})` : ''}`);
  }

  /** By an index from 0. */
  pick<A>(choices: readonly Choice<A>[]): A {
    this.list(choices);
    return choices[this.number('Which one?', 0, choices.length - 1)].answer;
  }
}
