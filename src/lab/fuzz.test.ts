import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damageText, textEdits } from '../engine/testing/damage.ts';
import { refusedOrSound } from '../engine/testing/fuzz.ts';
import { parseAxes } from './axes.ts';
import { findMeasure } from './readings.ts';
import { dial, dialBase } from './testing/dial.ts';
import { goalText, missOf, parseGoal } from './tuning/goals.ts';
import { playableVariant, variantOf } from './variants.ts';

const damaged = (...texts) => fc.tuple(fc.constantFrom(...texts), textEdits).map((given) => damageText(...given));

test('a damaged range is refused, or else gives finite values that can each be tried', () => {
  const base = dialBase();
  refusedOrSound(
    damaged(
      'length=1,2,4',
      'length=10..30:5',
      'length=0.5..9',
      'heroes.*.might=+-1',
      'length=±50%:5',
      'skew=yes,no',
      'steady:nerve=1..3',
      'seat1=steady,random',
      'players=2..4',
      'preset=uneven',
    ),
    2000,
    (text) => parseAxes(dial, base, [text], 10),
    (axes) => {
      for (const { key, values } of axes) {
        expect(values.filter((value) => typeof value === 'number' && !Number.isFinite(value))).toEqual([]);
        expect(values.length).toBeGreaterThan(0);
        for (const value of [values[0], values.at(-1)]) playableVariant(dial, base, { [key]: value });
      }
    },
  );
});

test('a damaged goal is refused, or else has room, words and a finite miss', () => {
  const batch = { ...variantOf(dial, dialBase(), {}), seed: 1 };
  refusedOrSound(
    damaged(
      'median=80',
      'mean=1,000+-10%',
      'p95=70..90',
      'seats<1%',
      'seat1>20%',
      'unfinished=0.5%±1',
      'heroes<10 points',
    ),
    2000,
    (text) => parseGoal(text, (word) => findMeasure(dial, batch, word)),
    (goal) => {
      expect(goal.least).toBeLessThan(goal.most);
      expect(goalText(goal)).not.toMatch(/NaN|Infinity|∞|undefined/);
      expect(missOf(goal, 0.5)).toBeLessThan(Number.POSITIVE_INFINITY);
    },
  );
});
