import { InputError, type Problem, quote } from '../../../engine/problems.ts';
import type { Random } from '../../../engine/random.ts';
import type { SourceFile } from '../../../engine/source-file.ts';

const MOST_PROBLEMS = 20;
const FACES = 6;
const EXACT_DIGITS = 15;

/** Dice from a file of numbers: each takes the next number, modulo its faces. */
export class FileRandom implements Random {
  private readonly file: string;
  private readonly text: string;
  private readonly nextNumber = /\d+/g;
  private used = 0;

  constructor({ name: file, text }: SourceFile) {
    this.file = file;
    this.text = text;
    if (!/[^\d\s]/.test(text)) return;
    const problems: Problem[] = [];
    for (const [at, content] of text.split(/\r\n?|\n/).entries()) {
      const bad = content.split(/\s+/).find((word) => /\D/.test(word));
      if (bad === undefined) continue;
      const mend = 'Give whole numbers from 0 up, with white space between them.';
      if (problems.push({ file, line: at + 1, cause: `${quote(bad)} is not a whole number.`, mend }) >= MOST_PROBLEMS)
        break;
    }
    throw new InputError(problems);
  }

  /** The rules draw once for each roll, and read the two dice as the digits of that draw in base 6. */
  below(): number {
    return FACES * this.die() + this.die();
  }

  private die(): number {
    const digits = this.nextNumber.exec(this.text)?.[0];
    if (digits === undefined) {
      const cause = `The random numbers ran out: all ${this.used} have been used.`;
      throw new InputError({ file: this.file, cause, mend: 'Add more: each roll takes two.' });
    }
    this.used++;
    if (digits.length <= EXACT_DIGITS) return Number(digits) % FACES;
    return [...digits].reduce((rest, digit) => (10 * rest + Number(digit)) % FACES, 0);
  }
}
