import { describe, expect, it } from 'vitest';
import { createBot } from '../../../engine/bot.ts';
import { SeededRandom } from '../../../engine/random.ts';
import { crown } from '../game.ts';
import { walksFrom } from '../region.ts';
import { scene } from '../testing/scene.ts';
import { selfPlay } from '../testing/self-play.ts';

const botFor = ({ setup }) => createBot(crown, setup, 'steady', SeededRandom.from(1));

/** Where the first seat goes on a roll of 1. */
function stepIn(played) {
  const { routes, moves } = walksFrom(played.hero.space, 1 << 1, false);
  played.game.routes = routes;
  return botFor(played).move(played.game, 0, { dice: [1], moves, reroll: false }).to;
}

describe('moving', () => {
  it('goes to the healer only when wounded and able to pay', () => {
    const beside = (hero) => scene({ at: 'M14', ...hero }, { at: 'O1' });
    expect(stepIn(beside({ lives: 2, gold: 2 }))).toBe('M15');
    expect(stepIn(beside({ lives: 2, gold: 0 }))).toBe('M13');
    expect(stepIn(beside({ lives: 4, gold: 2 }))).toBe('M13');
  });

  it('seeks out an enemy that it can beat, and shuns one that it cannot', () => {
    const facing = (strength) => scene({ at: 'O14', strength }, { at: 'O1' }).lay('O15', 'dragon');
    expect([stepIn(facing(12)), stepIn(facing(3))]).toEqual(['O15', 'O13']);
  });

  it('keeps away from what harms its alignment', () => {
    const near = (alignment) => scene({ at: 'O7', alignment, lives: 2, craft: 1 }, { at: 'O1' });
    expect([stepIn(near('good')), stepIn(near('evil'))]).toEqual(['O6', 'O8']);
  });
});

describe('under the Command', () => {
  function opening(hero, crowned = 1) {
    const played = scene(hero, { at: 'X' }, { at: 'O1' });
    played.game.crowned = crowned;
    return botFor(played).turn(played.game, 0, { phase: 'start' }).do;
  }

  it('concedes when it is slowed and far away, whoever reached the Throne first', () => {
    expect(opening({ at: 'O5', holds: ['poltergeist', 'key'] })).toBe('resign');
    expect(opening({ at: 'O5', holds: ['poltergeist'] }, 2)).toBe('resign');
  });

  it('plays on while it can roll, or is near with a Key', () => {
    expect(opening({ at: 'O5' })).toBe('go');
    expect(opening({ at: 'M2', holds: ['poltergeist', 'key'] })).toBe('go');
  });
});

describe('tables within tables, as deep as content may go', () => {
  const nested = (leaf) => `${'{ dice: 4, roll: { 4-24: '.repeat(11)}${leaf}${' } }'.repeat(11)}`;

  it.each([
    ['a card', `cards: [{ id: z, name: Z, type: place, copies: 9, meet: ${nested('{ gold: 1 }')} }]`],
    ['the way to the Throne', `spaces: [{ id: I2, meet: ${nested('{ life: -1 }')} }]`],
    ['a spell', `spells: [{ id: z, name: Z, copies: 9, when: any, target: rival, do: ${nested('{ steal: gold }')} }]`],
  ])('are weighed on %s', (_, text) => {
    const files = { content: [{ name: 'deep.yaml', text }] };
    expect(selfPlay({ files }, ['steady', 'steady', 'steady'], 3)).toMatchObject({ faults: [], finished: 3 });
  });
});
