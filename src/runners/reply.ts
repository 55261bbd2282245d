import { InputError, type Problem } from '../engine/problems.ts';

/** An `InputError` loses its class between threads or machines, so it travels as data. */
export type Reply<T> = { readonly value: T; readonly problems?: undefined } | { readonly problems: readonly Problem[] };

export async function reply<T>(work: () => Promise<T>): Promise<Reply<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (error instanceof InputError) return { problems: error.problems };
    throw error;
  }
}

export function unwrap<T>(sent: Reply<T>): T {
  if (sent.problems) throw new InputError(sent.problems);
  return sent.value;
}
