import { onceEach } from '../../../engine/once-each.ts';
import type { Board } from '../board.ts';
import { spaceAfter } from '../movement.ts';

const ROLLS_FOLLOWED = 60;

/**
 * For each space, about what share of rolls end there. It follows the dice and one card or jailing after each, from
 * an even spread, and leaves out time spent in jail.
 */
export const landingOdds = onceEach((board: Board): readonly number[] => {
  const size = board.spaces.length;
  const onward = board.spaces.map((space) => space.leadsTo(board).map((next) => next ?? space.index));
  let shares = new Array<number>(size).fill(1 / size);
  for (let roll = 0; roll < ROLLS_FOLLOWED; roll++) {
    const next = new Array<number>(size).fill(0);
    for (let space = 0; space < size; space++) {
      let landed = 0;
      for (let pips = 2; pips <= 12; pips++) {
        landed += (shares[spaceAfter(space, -pips, size)] * (6 - Math.abs(pips - 7))) / 36;
      }
      for (const end of onward[space]) next[end] += landed / onward[space].length;
    }
    shares = next;
  }
  return shares;
});
