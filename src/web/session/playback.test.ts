import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MOST_LINES } from '../../engine/history.ts';
import { BLUR, Playback } from './playback.ts';
import { Feed } from './session.ts';

const update = (view, texts, more = {}) => ({
  seats: [],
  viewer: 0,
  frame: { turn: 0, view, canUndo: false },
  lines: texts.map((text) => ({ turn: 1, text, event: { type: text, data: null } })),
  ...more,
});
const started = () => new Playback(update('start', []), () => 100);
const told = ({ scene }) => scene.log.map(({ text }) => text);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('lines are told one at a time, and the new view waits for the last', () => {
  const playback = started();
  playback.take(update('end', ['roll', 'move']));
  expect([told(playback), playback.scene.view, playback.scene.acting]).toEqual([['roll'], 'start', true]);
  vi.advanceTimersByTime(100);
  expect([told(playback), playback.scene.view]).toEqual([['roll', 'move'], 'start']);
  vi.advanceTimersByTime(100);
  expect([playback.scene.view, playback.scene.acting]).toEqual(['end', false]);
});

test('updates that arrive early wait their turn, and none is lost', () => {
  const playback = started();
  playback.take(update('first', ['a']));
  playback.take(update('second', ['b']));
  expect(told(playback)).toEqual(['a']);
  vi.runAllTimers();
  expect([told(playback), playback.scene.view]).toEqual([['a', 'b'], 'second']);
});

test('a screen that falls far behind catches up at once', () => {
  const playback = started();
  for (let view = 0; view < 10; view++) playback.take(update(view, ['a']));
  expect([playback.scene.view, told(playback).length]).toEqual([9, 10]);
});

test("a jump replaces the log at once, so the last viewer's secrets go", () => {
  const playback = started();
  playback.take(update('mine', ['secret', 'more']));
  playback.take(update('yours', ['public'], { jump: true }));
  expect([told(playback), playback.scene.view]).toEqual([['public'], 'yours']);
});

test('at a blur nothing is acted out, and the log stays bounded', () => {
  const playback = started();
  playback.speed = BLUR;
  playback.take(update('end', Array(2 * MOST_LINES).fill('a')));
  expect([playback.scene.acting, told(playback).length]).toEqual([false, MOST_LINES]);
});

test('one who subscribes late hears the whole log and the last timeline', () => {
  const feed = new Feed(update('start', ['a'], { timeline: ['moment'] }));
  feed.publish(update('end', ['b']));
  const heard = vi.fn();
  feed.subscribe(heard);
  expect(heard.mock.calls).toEqual([[update('end', ['a', 'b'], { jump: true, timeline: ['moment'] })]]);
});
