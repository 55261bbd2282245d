import type { Measure, Watcher } from '../../engine/metrics.ts';
import type { WarSetup } from './setup.ts';
import type { War } from './types.ts';

const DEPTHS = ['Single', 'Double', 'Triple', 'Four or more'];

export function metrics(_setup: WarSetup, measure: Measure): Watcher<War> {
  const wars = measure('wars', { title: 'Wars in a game (each tie is one)', shape: 'mean', labels: ['Wars'] });
  const depths = measure('warDepths', { title: 'Wars by depth', shape: 'perGame', labels: DEPTHS });
  const lost = measure('lostAndFound', {
    title: 'Lost and Found',
    shape: 'perGame',
    labels: ['Piles lost', 'Cards lost', 'Cards won in a later war', 'Cards collected at the end'],
  });
  let warsThisGame = 0;
  return {
    on: {
      war({ depth }) {
        warsThisGame++;
        depths.add(Math.min(depth, DEPTHS.length) - 1);
      },
      lost({ cards }) {
        lost.add(0);
        lost.add(1, cards);
      },
      taken({ found }) {
        if (found > 0) lost.add(2, found);
      },
      collected: ({ cards }) => lost.add(3, cards),
    },
    start() {
      warsThisGame = 0;
    },
    end: () => wars.add(0, warsThisGame),
  };
}
