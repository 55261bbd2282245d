import { describe, expect, it } from 'vitest';
import { attack, castFirst, scene, takeLife, walk } from './testing/scene.ts';

const use = (ability, seat = 1) => ({ encounter: { do: 'ability', ability, seat } });
const revised = { set: { revisedCharacters: true } };
const passBy = { confirm: false };

describe('characters', () => {
  it("the Cutthroat's victims roll no die, and a character ambushed pays with a life", () => {
    expect(scene({ is: 'assassin' }).lay('O1', 'ogre').land('O1', [3]).sheet().trophies).toEqual(['ogre']);
    expect(scene({ is: 'assassin' }).draw('ogre', [3, 3]).hero.lives).toBe(3);
    expect(
      scene({ is: 'assassin', ...revised })
        .draw('ogre', [3])
        .sheet().trophies,
    ).toEqual(['ogre']);
    const s = scene({ is: 'assassin' }, { at: 'O1' }).land('O1', [1], attack(1, 'ambush'));
    expect([s.rival.lives, s.questions('spoil')]).toEqual([3, []]);
  });

  it('the Hedge Druid changes alignment once a turn, and in the revised game fills his spells in woods', () => {
    const s = scene({ is: 'druid', lives: 1 }).land(
      'O6',
      [],
      { encounter: { do: 'use', ability: 'druid/0' } },
      { choose: 'Good' },
      { choose: 'Be healed' },
    );
    expect([s.hero.alignment, s.hero.lives, s.questions('encounter').length]).toEqual(['good', 4, 1]);
    expect(
      scene({ is: 'druid', ...revised })
        .deck('gold1')
        .land('O3').hero.spells,
    ).toHaveLength(2);
  });

  it('the Delver is at home among rocks, locks and mazes', () => {
    const dwarf = () => scene({ is: 'dwarf' });
    expect([dwarf().land('O8', [], passBy).hero.lives, dwarf().land('M6', [], passBy).hero.lives]).toEqual([4, 4]);
    expect(
      dwarf()
        .lay('O5', 'dragon')
        .land('O5', [], { tactic: { do: 'evade' } })
        .on('O5'),
    ).toEqual(['dragon']);
    expect(dwarf().draw('cave', [3], { bonus: true }).hero.gold).toBe(3);
    expect(scene({ is: 'dwarf', at: 'M0' }).turn([1, 3], walk('I0', 'gate'), { stat: 'craft' }).sheet().space).toBe(
      'I0',
    );
    expect(dwarf().land('I1', [1, 2]).sheet().space).toBe('I1');
    expect(dwarf().draw('maze').hero.missedTurns).toBe(0);
  });

  it('the Greenwalker skips the forest, hides in woods and travels between them', () => {
    expect(scene({ is: 'elf' }).land('O22', [], passBy).events('rolled')).toHaveLength(1);
    const s = scene({ is: 'elf', at: 'O3' })
      .lay('O16', 'dragon')
      .turn([], { turn: { do: 'travel', by: 'path' } }, walk('O16', 'path'), { tactic: { do: 'evade' } });
    expect([s.questions('move')[0].question.moves.map(({ to }) => to), s.hero.lives]).toEqual([['O10', 'O16'], 4]);
  });

  it('the Gravecaller drinks the life he takes, and raises the slain for one battle', () => {
    expect(
      scene({ is: 'ghoul' }, { at: 'O1' })
        .land('O1', [3, 3], attack(1, 'psychic'), takeLife)
        .heroes.map(({ lives }) => lives),
    ).toEqual([5, 3]);
    const s = scene({ is: 'ghoul' }).draw('ogre', [6, 1], { card: 'ogre' });
    s.to(0).draw('giant', [1, 1], { tactic: { do: 'ally', card: 'ogre' } }, { card: null });
    expect(s.sheet()).toMatchObject({ followers: [], trophies: ['giant'] });
  });

  it("the cave's dragon leaves the Balladeer in peace, and its goblin does not", () => {
    const cave = (dice, ...script) => scene({ is: 'minstrel' }).draw('cave', dice, ...script);
    expect(cave([1], { tactic: { do: 'evade' } }).events('used')).toEqual([{ seat: 0, name: 'Lullaby' }]);
    expect(cave([2, 1, 1]).questions('tactic')).toEqual([]);
  });

  it('the Balladeer calms beasts, charms animals, woos followers and shrugs off the Aunt', () => {
    expect(scene({ is: 'minstrel' }).draw('dragon', [], { tactic: { do: 'spare', card: 'dragon' } }).hero.lives).toBe(
      4,
    );
    expect(
      scene({ is: 'minstrel' })
        .draw('bear', [4], { tactic: { do: 'charm', card: 'bear' } })
        .sheet(),
    ).toMatchObject({ followers: ['bear'], battleStrength: 5 });
    expect(
      scene({ is: 'minstrel' }, { at: 'O1', holds: ['guide', 'maiden'] })
        .land('O1', [], use('minstrel/2'))
        .sheet().followers,
    ).toEqual(['maiden']);
    expect(scene({ is: 'minstrel' }).draw('hag').sheet().followers).toEqual([]);
    expect(
      scene({ is: 'minstrel', ...revised })
        .draw('hag')
        .sheet().followers,
    ).toEqual(['hag']);
  });

  it('the Friar fights with his Craft and bare hands, and prays well', () => {
    expect(scene({ is: 'monk', craft: 5, holds: ['sword', 'armour'] }).sheet()).toMatchObject({
      battleStrength: 7,
      saveOn: undefined,
    });
    expect(scene({ is: 'monk', craft: 5, ...revised }).sheet().battleStrength).toBe(5);
    expect(scene({ is: 'monk' }).land('O6', [4], { choose: 'Pray' }, { bonus: true }).hero.lives).toBe(5);
  });

  it('the Parson destroys spirits and uses no weapon', () => {
    const s = scene({ is: 'priest', holds: ['sword'], ...revised }).draw('demon', [], { tactic: { do: 'banish' } });
    expect([s.on('O1'), s.sheet().spellCount, s.sheet().trophies, s.sheet().battleStrength]).toEqual([[], 1, [], 2]);
  });

  it('the Seer draws an extra card, or in the revised game draws again', () => {
    expect(scene({ is: 'prophetess' }).deck('dragon', 'gold2').land('O1', [], { card: 'dragon' }).hero.gold).toBe(3);
    const s = scene({ is: 'prophetess', ...revised })
      .deck('dragon', 'gold2')
      .land('O1', [], { card: 'dragon' });
    expect([s.hero.gold, s.questions('card')[0].question.options]).toEqual([3, ['dragon']]);
  });

  it('the Beguiler coaxes by alignment, and lures a follower as well', () => {
    const meet = (alignment, die) =>
      scene({ is: 'sorceress' }, { at: 'O1', alignment }).land('O1', [die], use('sorceress/1')).hero.gold;
    expect([
      meet('good', 5),
      meet('good', 6),
      meet('neutral', 4),
      meet('neutral', 5),
      meet('evil', 3),
      meet('evil', 4),
    ]).toEqual([1, 2, 1, 2, 1, 2]);
    const rival = { at: 'O1', holds: ['guide', 'unicorn'] };
    expect(
      scene({ is: 'sorceress' }, rival).land('O1', [6], use('sorceress/2'), use('sorceress/1')).sheet(),
    ).toMatchObject({ followers: ['guide'], gold: 2 });
    expect(
      scene({ is: 'sorceress', ...revised }, rival)
        .land('O1', [], use('sorceress/3'))
        .questions('encounter'),
    ).toHaveLength(1);
  });

  it('the Cutpurse takes without a roll, and one card a visit without paying', () => {
    expect(
      scene({ is: 'thief' }, { at: 'O1', holds: ['ring'] })
        .land('O1', [], use('thief/0'))
        .sheet().objects,
    ).toEqual(['ring']);
    const s = scene({ is: 'thief', gold: 2 }).land('O0', [], { choose: 'Smith' }, { buy: 'armour' }, { buy: 'sword' });
    expect(s.sheet()).toMatchObject({ objects: ['armour', 'sword'], gold: 0 });
  });

  it('the Crag Troll may rest on a 6', () => {
    expect(scene({ is: 'troll', lives: 2 }).turn([6], walk('O8', 'rest')).sheet()).toMatchObject({
      lives: 3,
      space: 'O8',
    });
  });

  it('the Sellsword keeps the higher of two dice', () => {
    expect(scene({ is: 'warrior' }).draw('giant', [1, 5, 2]).events('fought')[0]).toMatchObject({
      totals: [9, 8],
      fight: { odds: { outOf: 216 } },
    });
  });

  it('the Magister is never without a spell, and attacks with Craft', () => {
    const s = scene({ is: 'wizard', spells: ['peek'] }, { at: 'O1' }).land(
      'O1',
      [1, 2],
      castFirst('peek'),
      attack(1, 'psychic'),
      takeLife,
    );
    expect([s.sheet().spellCount, s.rival.lives]).toEqual([1, 3]);
  });

  it('an evaded character cannot use its ability', () => {
    const s = scene({ is: 'thief' }, { is: 'elf', at: 'O3' }).land('O3', [], use('thief/0'), { confirm: true });
    expect(s.rival.gold).toBe(1);
  });
});
