/**
 * Sums that come out the same in any order, which plain floating-point sums do not. Each is a pair of doubles whose
 * second holds what the first rounded away, and each term is first rounded to a multiple of 2⁻²⁴. That is exact up
 * to about 2⁸⁰.
 */
export type ExactSums = { [index: number]: number; readonly length: number };

const GRAIN = 2 ** 24;

export function addTerm(sums: ExactSums, index: number, value: number): void {
  const term = Math.round(value * GRAIN) / GRAIN;
  const high = sums[2 * index];
  const rough = high + term;
  const taken = rough - high;
  const low = sums[2 * index + 1] + (high - (rough - taken) + (term - taken));
  const total = rough + low;
  sums[2 * index] = total;
  sums[2 * index + 1] = low - (total - rough);
}

export function addSums(sums: ExactSums, others: ExactSums): void {
  for (let at = 0; at < others.length; at++) if (others[at] !== 0) addTerm(sums, at >> 1, others[at]);
}

export function sumAt(sums: ExactSums, index: number): number {
  return sums[2 * index];
}
