import { describe, expect, it } from 'vitest';
import { crown } from './game.ts';
import { chanceAtMost, fightOdds, waysByTotal } from './odds.ts';
import { attack, cast, castFirst, scene, takeLife, walk } from './testing/scene.ts';

const destinations = (s) =>
  s
    .questions('move')[0]
    .question.moves.map(({ to }) => to)
    .sort();

describe('the rulings', () => {
  it('1. a 2 from the Temple leads two spaces either way', () => {
    expect(destinations(scene({ at: 'M12' }).deck('gold1').turn([2], walk('M14')))).toEqual(['M10', 'M14']);
  });

  it('2. a space is topped up to its number', () => {
    expect(scene().lay('M2', 'marsh').deck('gold1', 'gold1').land('M2').events('drew')).toHaveLength(2);
    expect(scene().lay('M2', 'gold1', 'gold1', 'gold1').land('M2').events('drew')).toEqual([]);
  });

  it('3. a stand-off hurts nobody and leaves everything', () => {
    const s = scene({ strength: 5 }).lay('O20', 'wolf', 'ogre');
    s.place('O20').gold = 2;
    s.land('O20', [4, 2]);
    expect(s.events('fought')[0]).toMatchObject({ totals: [9, 9], result: 'tied' });
    expect([s.on('O20'), s.hero.lives, s.place('O20').gold]).toEqual([['wolf', 'ogre'], 4, 2]);
  });

  it('4. the battle comes first, and a lost psychic combat ends the turn', () => {
    const s = scene({ holds: ['armour'] })
      .lay('O20', 'sword', 'spectre', 'goblin')
      .land('O20', [6, 1, 1, 6]);
    expect([s.sheet().trophies, s.hero.lives, s.on('O20')]).toEqual([['goblin'], 3, ['sword', 'spectre']]);
  });

  it('5. a character sent away meets the new space and not the rest of the old', () => {
    const s = scene().deck('imp', 'dragon', 'gold1', 'gold1', 'gold1').land('O20', [5]);
    expect([s.sheet().space, s.on('O20'), s.hero.gold]).toEqual(['M2', ['dragon'], 4]);
  });

  it('6. a card that places itself is neither met nor replaced', () => {
    const s = scene().draw('ghost', [4]);
    expect([s.on('O1'), s.on('O6'), s.events('drew').length]).toEqual([[], ['ghost'], 1]);
  });

  it("7. an event that costs a turn takes the drawer's present one", () => {
    const s = scene().deck('storm', 'gold1').land('O20');
    expect([s.on('O20'), s.hero.missedTurns, s.rival.missedTurns]).toEqual([['gold1'], 0, 1]);
  });

  it('8. only the best piece throws, and the battle is still lost', () => {
    const s = scene({ holds: ['helmet', 'shield', 'armour'] })
      .lay('O20', 'dragon', 'gold1')
      .land('O20', [1, 6, 4]);
    expect([s.hero.lives, s.on('O20')]).toEqual([4, ['dragon', 'gold1']]);
  });

  it('9. armour is no help against spirits or thirst', () => {
    expect(scene({ holds: ['armour'] }).draw('wraith', [1, 6]).hero.lives).toBe(3);
    expect(scene({ holds: ['armour'] }).land('M9').hero.lives).toBe(3);
  });

  it('10. one weapon counts, and only in battle', () => {
    const holds = ['sword', 'axe', 'belt'];
    expect(scene({ holds }).sheet()).toMatchObject({ battleStrength: 5, strength: { total: 4 } });
    expect(scene({ is: 'warrior', strength: 3, holds }).sheet().battleStrength).toBe(6);
    expect(scene({ holds }).draw('marsh').hero.missedTurns).toBe(1);
  });

  it('11. the bridge is one step of a move, and its guard no trophy', () => {
    const s = scene({ at: 'O2', strength: 9 }).turn([5, 2, 1], walk('M1', 'bridge'));
    expect(destinations(s)).toEqual(['M1', 'M5', 'O21', 'O7']);
    expect(s.sheet()).toMatchObject({ space: 'M1', trophies: [] });
  });

  it('12. landing on the bridge leaves no step to cross it', () => {
    const s = scene({ at: 'O2' }).deck('gold1').turn([2], walk('O4'));
    expect([destinations(s), s.hero.gold]).toEqual([['O0', 'O4'], 2]);
  });

  it('13. the gate opens at or under the total, and a failure costs a point won', () => {
    const tryGate = (hero, dice) =>
      scene({ is: 'warrior', at: 'M0', ...hero }).turn([3, ...dice], walk('I0', 'gate'), { stat: 'strength' });
    expect(tryGate({}, [4, 5]).sheet()).toMatchObject({ space: 'M0', strength: { current: 4 } });
    expect(tryGate({ strength: 6 }, [4, 5]).sheet()).toMatchObject({ space: 'M0', strength: { current: 5 } });
    expect(tryGate({}, [4, 5]).events('drew')).toEqual([]);
    expect(tryGate({ strength: 9 }, [4, 5]).sheet().space).toBe('I0');
  });

  it.each([
    [[3, 3, 3], 'I7'],
    [[3, 3, 4], 'I0'],
    [[4, 4, 4], 'M0'],
    [[4, 4, 6], 'M8'],
    [[5, 5, 5], 'O12'],
  ])('14. Strength 9 and dice %j in the tunnels lead to %s', (dice, space) => {
    const declined = { M8: [{ confirm: false }], O12: [{ choose: null }] }[space] ?? [];
    expect(
      scene({ strength: 9 })
        .deck('gold1')
        .land('I7', dice, ...declined)
        .sheet().space,
    ).toBe(space);
  });

  it('15. the beast keeps its Strength, for one character, beyond the reach of spells', () => {
    const s = scene({ craft: 4, spells: ['vanish', 'freeze'] }, {}).land('I5', [4, 4, 1, 6]);
    expect([s.hero.lives, s.questions('spell').filter(({ question }) => question.window === 'fight')]).toEqual([3, []]);
    expect(s.land('I5', [1, 1, 6, 1]).events('fought')[0].fight.defender.sum).toBe(2);
    expect(s.turn([1, 1], walk('I5', 'stay')).events('fought')[0].fight.defender.sum).toBe(8);
  });

  it('16. without its Key a character must retreat, and meets nothing on the way', () => {
    const s = scene({ at: 'I3', holds: ['key'] }, { spells: ['steal_item'] });
    s.turn([], cast('steal_item', { seat: 0 }), { spoil: { take: 'card', card: 'key' } });
    expect([s.sheet().space, s.to(0).turn().sheet().space, s.to(0).turn().sheet().space, s.hero.lives]).toEqual([
      'I2',
      'I1',
      'I0',
      4,
    ]);
  });

  it('17. followers pay for lives in the Bat Loft', () => {
    const hero = { lives: 2, holds: ['guide', 'pixie'] };
    expect(scene(hero).land('I2', [5], { card: 'guide' }, { card: 'pixie' }).hero.lives).toBe(1);
    expect(scene(hero).land('I2', [5], { card: 'guide' }, { card: null }).hero.status).toBe('waiting');
  });

  it('18. trophies buy a point for each full 7, and spirits are none', () => {
    const handIn = (points) =>
      scene({ trophies: ['dragon', 'ogre', 'ape'] })
        .draw('gold1', [], { turn: { do: 'trophies', stat: 'strength', points }, early: true })
        .sheet();
    expect(handIn(2)).toMatchObject({ strength: { current: 5 }, trophies: [] });
    expect(handIn(1)).toMatchObject({ strength: { current: 4 }, trophies: ['ogre', 'ape'] });
    expect(scene().draw('spectre', [6, 1]).sheet().trophies).toEqual([]);
  });

  const three = ['peek', 'jump', 'trap'];

  it('19. a spell goes at once with the Craft that held it', () => {
    const s = scene({ craft: 4, holds: ['maiden'], spells: three }).land('M6', [6, 1], { forget: 'jump' });
    expect(s.sheet()).toMatchObject({ followers: [], spells: ['peek', 'trap'] });
  });

  it('20. where magic is dead, only followers and plain armour help', () => {
    const s = scene({ craft: 4, holds: ['circlet'], spells: three })
      .deck('gold1')
      .land('M4');
    expect(s.sheet()).toMatchObject({ craft: { total: 4 }, spellCount: 2 });
    const t = scene({ holds: ['sword', 'holy_symbol', 'armour', 'unicorn'], spells: ['mind_boost'] })
      .lay('M4', 'ogre', 'spectre')
      .land('M4', [1, 6, 4]);
    expect([t.sheet().battleStrength, t.hero.lives, t.questions('spell')]).toEqual([4, 4, []]);
    expect(
      scene({ holds: ['holy_symbol'] })
        .lay('M4', 'spectre')
        .land('M4', [1, 1])
        .questions('tactic'),
    ).toEqual([]);
  });

  it('21. healing stops at the life value, and gaining does not', () => {
    const s = scene({ lives: 5, spells: ['heal'] }).draw('gold1');
    expect([s.hero.lives, s.questions('spell')]).toEqual([5, []]);
    expect(scene({ alignment: 'good' }).draw('good_spirit').hero.lives).toBe(5);
  });

  it('22. only Not Today can keep the last life', () => {
    const s = scene({ lives: 1, craft: 4, spells: ['heal', 'save_life'] }).land('M9', [], cast('save_life'));
    const { offer } = s.questions('spell').find(({ question }) => question.window === 'loss');
    expect([s.hero.lives, offer.choices.flatMap(({ answer }) => answer.spell ?? [])]).toEqual([1, ['save_life']]);
  });

  it('23. a change of alignment drops what it forbids, and the spell that it held', () => {
    const s = scene({ alignment: 'good', holds: ['grail'], spells: ['peek', 'jump'] }).draw('tempter');
    expect([s.sheet().alignment, s.on('O1'), s.sheet().spellCount]).toEqual(['evil', ['grail'], 1]);
  });

  it('24. a toad leaves all but its spells, and is itself again after three turns', () => {
    const holds = ['mule', 'sword', 'axe', 'helmet', 'shield', 'armour', 'water'];
    const s = scene({ strength: 9, craft: 4, gold: 3, holds, spells: ['peek', 'jump'] }).draw('witch', [1]);
    expect([s.on('O1'), s.place('O1').gold]).toEqual([['witch', ...holds], 3]);
    expect(s.to(0).lay('O9', 'boar').land('O9', [1, 1]).events('fought')[0].fight.attacker.sum).toBe(1);
    expect(s.to(0).skip().sheet().toad).toBe(1);
    expect(s.to(0).skip().sheet()).toMatchObject({ toad: 0, strength: { current: 9 }, spellCount: 2 });
  });

  it('25. the victim of a stolen mule drops the surplus on its own space', () => {
    const s = scene(
      { spells: ['steal_item'] },
      { at: 'O9', holds: ['mule', 'sword', 'axe', 'helmet', 'shield', 'armour', 'water'] },
    );
    const early = [{ spoil: { take: 'card', card: 'mule' } }, { card: 'axe' }, { card: 'water' }].map((step) => ({
      ...step,
      early: true,
    }));
    expect(s.draw('gold1', [], castFirst('steal_item', { seat: 1 }), ...early).on('O9')).toEqual(['axe', 'water']);
  });

  it('26. a saved life gives no second reward, and the space is not met', () => {
    const s = scene({ holds: ['armour'] }, { at: 'O1' }).land('O1', [1, 6, 5], attack(), { ...takeLife, seat: 1 });
    expect([s.sheet().lives, s.sheet().objects, s.hero.gold, s.events('drew')]).toEqual([4, ['armour'], 1, []]);
  });

  it('27. there is no ambush of spirits, or in defence', () => {
    const s = scene({ is: 'assassin' }, {}).lay('O1', 'wraith').land('O1', [6, 1]);
    expect(s.events('fought')[0].dice).toEqual([[6], [1]]);
    expect(s.land('O1', [2, 2], attack(0)).events('fought')[0].dice).toEqual([[2], [2]]);
  });

  it('28. a refilled spell cannot be cast in the same turn', () => {
    const s = scene({ is: 'wizard', spells: ['peek'] });
    s.game.spellDeck.push(s.spell('extra_turns').index);
    s.draw('gold1', [], castFirst('peek'));
    expect([s.sheet().spells, s.questions('turn')[1].offer.choices.some(({ answer }) => answer.do === 'cast')]).toEqual(
      [['extra_turns'], false],
    );
  });

  it('29. a countered counter lets the Command go ahead', () => {
    const s = scene({ at: 'X', spells: ['counter'] }, { spells: ['counter'] }).turn(
      [4],
      { ...cast('counter'), seat: 1 },
      { ...cast('counter'), seat: 0 },
    );
    expect([s.rival.lives, s.game.spellDiscards.length]).toEqual([3, 2]);
  });

  it('30. two on the Throne fight to a final death, and the winner then commands', () => {
    const s = scene({ holds: ['key'], lives: 1 }, { holds: ['key'] }, {}).land('X');
    expect(s.land('X', [6, 1]).events('cast')).toEqual([]);
    expect([s.hero.status, crown.rules.outcome(s.game)]).toEqual(['out', undefined]);
    expect(s.to(1).turn([6]).heroes[2].lives).toBe(3);
  });

  it('31. a quest for gold is paid at once, Key or no Key', () => {
    const s = scene({ gold: 2 }, { holds: ['key', 'key', 'key', 'key'] }, { holds: ['key', 'key'] }).land('M8', [6]);
    expect(s.sheet()).toMatchObject({ gold: 0, quest: undefined, objects: [] });
  });

  it('32. only a true crossing sheds the Lace Knotter', () => {
    expect(
      scene({ holds: ['poltergeist'] })
        .lay('M2', 'gold1', 'gold1', 'gold1')
        .draw('imp', [5])
        .sheet().followers,
    ).toEqual(['poltergeist']);
    expect(
      scene({ at: 'M3', holds: ['poltergeist'] })
        .deck('gold1')
        .turn([], walk('O4', 'bridge'))
        .sheet().followers,
    ).toEqual([]);
  });
});

describe('the exact odds', () => {
  it('of a fight', () => {
    const odds = [0, 1, 2, 3, 4, 5, 6].map((lead) => fightOdds(lead, 1, 1));
    expect(odds.map(({ win }) => win)).toEqual([15, 21, 26, 30, 33, 35, 36]);
    expect(odds.map(({ tie }) => tie)).toEqual([6, 5, 4, 3, 2, 1, 0]);
  });

  it('of the gate and the tunnels', () => {
    expect([5, 7, 9, 12].map((stat) => Math.round(36 * chanceAtMost(2, stat)))).toEqual([10, 21, 30, 36]);
    expect([8, 10, 12, 14].map((stat) => Math.round(216 * chanceAtMost(3, stat)))).toEqual([56, 108, 160, 196]);
    expect(waysByTotal(2).reduce((ties, ways) => ties + ways * ways, 0)).toBe(146);
  });

  const throws = (count) =>
    count === 0 ? [[]] : throws(count - 1).flatMap((dice) => [1, 2, 3, 4, 5, 6].map((die) => [...dice, die]));

  it('are those of play, with every throw of the dice tried', () => {
    const fights = throws(2).map((dice) => scene({ strength: 4 }).draw('wolf', dice).events('fought')[0]);
    expect(fights.filter(({ result }) => result === 'won')).toHaveLength(fights[0].fight.odds.win);
    const gates = throws(2).map((dice) => scene({ at: 'M0', strength: 7 }).turn([1, ...dice], walk('I0', 'gate')));
    expect(gates.filter((s) => s.hero.space.id === 'I0')).toHaveLength(21);
    const tunnels = throws(3).map((dice) =>
      scene({ craft: 14 })
        .lay('M0', 'gold1')
        .land('I1', dice, ...(dice[0] + dice[1] + dice[2] === 18 ? [{ confirm: false }] : [])),
    );
    expect(tunnels.filter((s) => s.hero.space.id === 'I1')).toHaveLength(196);
    const duels = throws(4).map((dice) => scene().land('I6', dice).hero);
    expect([
      duels.filter(({ ordeal }) => ordeal === 0).length,
      duels.filter(({ ordeal, lives }) => ordeal > 0 && lives === 4).length,
    ]).toEqual([575, 146]);
  });
});
