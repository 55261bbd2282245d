import { describe, expect, it } from 'vitest';
import { attack, scene, takeLife, walk } from './testing/scene.ts';

const early = (step) => ({ ...step, early: true });
const good = { alignment: 'good' };
const evil = { alignment: 'evil' };
const stat = (name, current) => ({ [name]: { current } });

describe('a card, drawn', () => {
  it.each([
    ['good_spirit', evil, [], [], { lives: 3 }],
    ['evil_spirit', evil, [], [], { lives: 5 }],
    ['evil_spirit', good, [], [], { lives: 3 }],
    ['tempter', evil, [], [], stat('craft', 4)],
    ['spellbook', { craft: 6 }, [], [], { spellCount: 3 }],
    ['hag', { holds: ['guide', 'poltergeist'] }, [], [], { followers: ['poltergeist', 'hag'] }],
    ['bandit', {}, [], [{ tactic: { do: 'bribe', card: 'bandit' } }], { gold: 0, lives: 4 }],
    ['wish_wise', { craft: 4 }, [], [{ choose: 'Strength' }], stat('strength', 4)],
    ['wish_good', good, [], [{ choose: 'A life' }], { lives: 5 }],
    ['wish_evil', evil, [], [{ choose: 'A journey' }, walk('O6', 'jump')], { space: 'O6', lives: 3 }],
    ['healer', { lives: 1 }, [], [], { lives: 3, gold: 1 }],
    ['mage', good, [], [], { spellCount: 1 }],
    ['mage', {}, [], [], { spellCount: 0 }],
    ['spell_seller', {}, [], [], { spellCount: 1, gold: 0 }],
    ['siren', {}, [], [], { missedTurns: 1 }],
    ['witch', {}, [4], [], stat('craft', 4)],
    ['mercenary', {}, [], [], { followers: ['mercenary'], gold: 0 }],
    ['mercenary', { gold: 0 }, [], [], { followers: [] }],
    ['unicorn', {}, [], [], { strength: { total: 4 }, craft: { total: 4 } }],
    ['unicorn', { holds: ['hag'] }, [], [], { followers: ['hag'] }],
    ['gold2', {}, [], [], { gold: 3 }],
    ['grail', evil, [], [], { objects: [] }],
    ['draining_sword', good, [], [], { objects: [] }],
    ['wand', {}, [], [], { spellCount: 1 }],
    ['wand', { craft: 2 }, [], [], { spellCount: 0 }],
    [
      'ring',
      { holds: ['sword', 'axe', 'water', 'key'] },
      [],
      [{ card: 'ring' }, { card: 'axe' }],
      { objects: ['sword', 'water', 'key', 'ring'] },
    ],
    ['cave', {}, [1, 1, 1], [], { lives: 3, trophies: [] }],
    ['portal', {}, [6], [], { space: 'I0' }],
    ['market', { gold: 2 }, [], [{ buy: 'mule' }], { objects: ['mule'], objectLimit: null, gold: 0 }],
    ['marsh', { strength: 5 }, [], [], { missedTurns: 0 }],
    ['maze', {}, [], [], { missedTurns: 1 }],
    ['shrine', {}, [3], [], { gold: 2 }],
  ])('%s by %j', (card, hero, dice, answers, sheet) => {
    expect(
      scene(hero)
        .draw(card, dice, ...answers)
        .sheet(),
    ).toMatchObject(sheet);
  });
});

describe('cards', () => {
  it("snow slows everyone until the end of the drawer's second following turn", () => {
    const s = scene().draw('snow');
    expect(s.land('O1').events('rolled')).toEqual([]);
    expect([s.skip().skip().on('O1'), s.skip().on('O1'), s.game.slowed]).toEqual([['snow'], [], false]);
  });

  it('the night holds up all but the evil, and the fever strikes one ring', () => {
    expect(
      scene(evil, good, {})
        .draw('darkness')
        .heroes.map(({ missedTurns }) => missedTurns),
    ).toEqual([0, 1, 1]);
    expect(
      scene({}, {}, { at: 'M3' })
        .draw('plague')
        .heroes.map(({ lives }) => lives),
    ).toEqual([3, 3, 4]);
  });

  it('the Forgetting empties every hand', () => {
    expect(scene({ spells: ['peek'] }, { spells: ['jump'] }).draw('spell_drain').game.spellDiscards).toHaveLength(2);
  });

  it('the Riders take gold and objects to the Oasis', () => {
    const s = scene({ gold: 3, holds: ['sword', 'guide'] }).draw('raiders');
    expect([s.on('M10'), s.place('M10').gold, s.sheet().followers]).toEqual([['sword'], 3, ['guide']]);
  });

  it('the fair allows one offer each, or in the revised deck a shop', () => {
    const trade = { giveGold: 1, giveCards: [], giveSpells: 1, takeGold: 0, takeCards: ['sword'], takeSpells: 0 };
    const fair = (accept) =>
      scene({ spells: ['peek'] }, { holds: ['sword'] }).draw('fair', [], { partner: 1 }, { trade }, { accept });
    expect([fair(true).sheet().objects, fair(true).sheet(1).spells, fair(false).sheet().objects]).toEqual([
      ['sword'],
      ['peek'],
      [],
    ]);
    expect(
      scene({ set: { revisedDeck: true } })
        .draw('fair', [], { buy: 'helmet', seat: 1 })
        .sheet(1).objects,
    ).toEqual(['helmet']);
  });

  it('spells traded at the fair are picked by their holders', () => {
    const trade = { giveGold: 0, giveCards: [], giveSpells: 2, takeGold: 0, takeCards: [], takeSpells: 1 };
    const s = scene({ craft: 6, spells: ['peek', 'jump', 'trap'] }, { craft: 6, spells: ['to_gold', 'no_magic'] });
    s.draw(
      'fair',
      [],
      { partner: 1 },
      { trade },
      { accept: true },
      { forget: 'peek' },
      { forget: 'trap' },
      { forget: 'to_gold' },
    );
    expect([s.sheet().spells, s.sheet(1).spells]).toEqual([
      ['jump', 'to_gold'],
      ['no_magic', 'peek', 'trap'],
    ]);
  });

  it('the mystic lifts the Aunt whatever the roll', () => {
    expect(
      scene({ holds: ['hag'] })
        .land('O0', [1], { choose: 'Mystic' })
        .sheet().followers,
    ).toEqual([]);
  });

  it('a wish waits for the first visitor that it suits', () => {
    const s = scene({}, good).draw('wish_good').to(0);
    s.put(s.hero, s.rival.space);
    expect([s.on('O1'), s.to(1).land('O1').on('O1')]).toEqual([['wish_good'], []]);
  });

  it('the Doorkeeper gives a Key where he settles', () => {
    const s = scene().draw('hermit', [5]);
    expect([s.land('O8', [4]).sheet(1).objects, s.on('O8')]).toEqual([['key'], []]);
  });

  it.each([
    ['craft_spring', stat('craft', 7)],
    ['strength_spring', stat('strength', 7)],
    ['life_spring', { lives: 8 }],
  ])('%s runs dry after four visits', (card, sheet) => {
    const s = scene().draw(card).to(0).land('O1').to(0).land('O1');
    expect([s.on('O1'), s.to(0).land('O1').on('O1')]).toEqual([[card], []]);
    expect(s.sheet()).toMatchObject(sheet);
  });

  it('the alchemist buys objects', () => {
    const s = scene({ holds: ['alchemist', 'water'] }).draw(
      'marsh',
      [],
      early({ turn: { do: 'use', ability: 'alchemist/0' } }),
    );
    expect(s.sheet()).toMatchObject({ gold: 2, objects: [] });
  });

  it('the gnome, guide and sprite lend their ways', () => {
    expect(
      scene({ holds: ['gnome'] })
        .land('I1', [1, 1])
        .sheet().space,
    ).toBe('I1');
    expect(
      scene({ holds: ['guide'] })
        .land('M6', [], { confirm: false })
        .sheet().followers,
    ).toEqual(['guide']);
    expect(
      scene({ holds: ['pixie'] })
        .lay('O3', 'ogre', 'gold1')
        .land('O3', [], { tactic: { do: 'evade' } }).hero.gold,
    ).toBe(2);
  });

  it('the halberd adds 3 for 1 gold, once a turn', () => {
    const s = scene({ gold: 2, holds: ['mercenary'] }).draw('ogre', [1, 1], {
      tactic: { do: 'use', ability: 'mercenary/0' },
    });
    expect([s.events('fought')[0].totals, s.hero.gold, s.questions('tactic').length]).toEqual([[7, 6], 1, 1]);
  });

  it('royalty heals free at the Castle, or fetches 3 gold there', () => {
    const hurt = { lives: 1, gold: 0, holds: ['princess'] };
    expect([
      scene(hurt).land('M15').hero.lives,
      scene({ ...hurt, set: { revisedBoard: true } }).land('M15').hero.lives,
    ]).toEqual([4, 3]);
    expect(
      scene({ holds: ['prince'] })
        .land('M15', [], { encounter: { do: 'use', ability: 'prince/2' } })
        .sheet(),
    ).toMatchObject({ gold: 4, followers: [] });
  });

  it.each([
    ['helmet', 6],
    ['shield', 5],
    ['armour', 4],
  ])('%s saves on %i and no less', (card, die) => {
    expect([die, die - 1].map((thrown) => scene({ holds: [card] }).draw('dragon', [1, 6, thrown]).hero.lives)).toEqual([
      4, 3,
    ]);
  });

  it.each([
    ['water', 'M9', {}],
    ['grail', 'M11', {}],
    ['holy_symbol', 'O6', evil],
    ['holy_symbol', 'O2', good],
  ])('%s keeps a life on %s', (card, space, hero) => {
    expect(scene({ ...hero, holds: [card] }).land(space).hero.lives).toBe(4);
  });

  it('a raft takes no slot, and is gone after the next move, used or not', () => {
    const s = scene({ holds: ['sword', 'axe', 'water', 'key'] }).draw('raft');
    expect([s.sheet().carried, s.to(0).draw('gold1').sheet().objects.length]).toEqual([4, 4]);
    expect(
      scene({ at: 'O22', holds: ['raft'] })
        .turn([], { turn: { do: 'travel', by: 'raft' } })
        .sheet(),
    ).toMatchObject({ space: 'M15', objects: [] });
  });

  it('an axe builds a raft in woods', () => {
    const s = scene({ at: 'O16', holds: ['axe', 'water'] }).turn([], { turn: { do: 'build' } });
    expect(
      s
        .to(0)
        .turn([], { turn: { do: 'travel', by: 'raft' } })
        .sheet().space,
    ).toBe('M11');
  });

  it('the locket shuts spells out and in, but not the Command', () => {
    const s = scene({ holds: ['ward'], spells: ['chaos'] }, { at: 'X', spells: ['steal_item'] }).draw('gold1');
    expect([s.questions('spell'), s.turn([6]).hero.lives]).toEqual([[], 3]);
  });

  it('the pike adds 3 when a dragon is among the foes', () => {
    const sums = [['wolf'], ['wolf', 'dragon']].map(
      (foes) =>
        scene({ holds: ['lance', 'sword'] })
          .lay('O1', ...foes)
          .land('O1', [6, 1])
          .events('fought')[0].fight.attacker.sum,
    );
    expect(sums).toEqual([4, 6]);
  });

  it('the Thirsty Blade gains one life a battle', () => {
    expect(
      scene({ holds: ['draining_sword'] })
        .lay('O1', 'boar', 'boar')
        .land('O1', [6, 1]).hero.lives,
    ).toBe(5);
    expect(scene({ holds: ['draining_sword'] }, { at: 'O1' }).land('O1', [6, 1], attack(), takeLife).hero.lives).toBe(
      5,
    );
  });

  it("the Glass's replacement must be kept", () => {
    const s = scene({ holds: ['orb'] })
      .deck('gold1', 'marsh')
      .land('O1', [], { card: 'gold1' });
    expect([s.on('O1'), s.questions('card').length]).toEqual([['marsh'], 1]);
  });

  it('the tonic adds 2 for one turn, in tests too', () => {
    const s = scene({ holds: ['potion'] }).draw('marsh', [], { confirm: true });
    expect(s.sheet()).toMatchObject({ missedTurns: 0, objects: [], strength: { total: 3 } });
  });

  it('the Bell destroys spirits, which are then no trophies', () => {
    expect(
      scene({ preset: 'standard', holds: ['holy_symbol'] })
        .draw('demon', [], { tactic: { do: 'banish' } })
        .sheet().trophies,
    ).toEqual([]);
  });

  it('cards of one priority are met in the order that the player picks', () => {
    const s = scene({ craft: 4 }).lay('O20', 'maze', 'craft_spring').land('O20', [], { card: 'craft_spring' });
    expect(s.hero.missedTurns).toBe(0);
  });
});
