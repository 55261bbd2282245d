import { closest } from 'fastest-levenshtein';

export interface Problem {
  readonly file?: string;
  readonly line?: number;
  /** What is wrong, as a sentence. */
  readonly cause: string;
  /** What to do about it, as a sentence. */
  readonly mend: string;
}

export function describeProblem({ file, line, cause, mend }: Problem): string {
  const place = file === undefined ? '' : `${file}${line === undefined ? '' : `:${line}`}: `;
  return `${place}${cause} ${mend}`;
}

const MOST_PROBLEMS = 1000;

/** A fault in what a user gave us. It is shown as a list of problems, never as a stack trace. */
export class InputError extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: Problem | readonly Problem[]) {
    const all = [problems].flat();
    if (all.length > MOST_PROBLEMS) {
      all.splice(MOST_PROBLEMS, all.length, { cause: 'There are more problems.', mend: 'Mend these first.' });
    }
    super(all.map(describeProblem).join('\n'));
    this.name = 'InputError';
    this.problems = all;
  }
}

/** Adds what is wrong with one input to the list and goes on, so that all can be reported at once. */
export function gathering<T>(problems: Problem[], read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push(...error.problems);
    return undefined;
  }
}

const LONGEST_QUOTE = 60;

/** A user's text, cut to a length that a message can carry. */
export function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}

/** A name without its letter case, spaces and punctuation, so that `Go to jail` matches `GoToJail`. */
export function looseKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function findLoosely(name: string, known: readonly string[]): string | undefined {
  const key = looseKey(name);
  return known.includes(name) ? name : known.find((candidate) => looseKey(candidate) === key);
}

const LONGEST_LIST = 8;
const SHORTEST_WORD = 4;

/** A mend for a name that is not known: the whole list where it is short, or else the nearest. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return 'Leave it out.';
  if (known.length <= LONGEST_LIST) return `Use one of: ${known.join(', ')}.`;
  const keys = known.map(looseKey);
  const key = looseKey(name.slice(0, LONGEST_QUOTE));
  // By spelling alone, "cash" is nearer to "trading" than to "startingCash".
  const holders = key.length < SHORTEST_WORD ? [] : keys.filter((each) => each.includes(key));
  return `Did you mean "${known[keys.indexOf(closest(key, holders.length > 0 ? holders : keys))]}"?`;
}

/** The known name that the user meant. `what` is the kind of thing, such as `preset`. */
export function requireKnown(what: string, name: string, known: readonly string[]): string {
  const found = findLoosely(name, known);
  if (found !== undefined) return found;
  throw new InputError({ cause: `There is no ${what} ${quote(name)}.`, mend: suggest(name, known) });
}
