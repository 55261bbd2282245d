import { describeProblem, InputError } from '../engine/problems.ts';
import { plainText } from './plain-text.ts';

export const BAD_INPUT = 2;

export function runCommand(main: () => Promise<void> | void): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough.
    if (error.code === 'EPIPE') process.exit();
    throw error;
  });
  return reportingBadInput(main);
}

/** A fault in the input becomes a list of problems and exit status 2; our own faults keep their trace. */
export async function reportingBadInput(main: () => Promise<void> | void): Promise<void> {
  try {
    await main();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const problem of error.problems) console.error(plainText(describeProblem(problem)));
    process.exitCode = BAD_INPUT;
  }
}
