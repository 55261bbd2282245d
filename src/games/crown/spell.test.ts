import { describe, expect, it } from 'vitest';
import { crown } from './game.ts';
import { attack, cast, castFirst, scene, walk } from './testing/scene.ts';

const early = (step) => ({ ...step, early: true });
const holding = (spell, hero = {}, ...others) => scene({ spells: [spell], ...hero }, ...others);

describe('spells', () => {
  it('Magpie takes gold from any ring', () => {
    expect(
      holding('steal_item', {}, { at: 'I3' }).draw('marsh', [], castFirst('steal_item', { seat: 1 })).hero.gold,
    ).toBe(2);
  });

  it('Gild turns objects to gold', () => {
    const s = holding('to_gold', { holds: ['water', 'axe'] }).draw(
      'marsh',
      [],
      castFirst('to_gold'),
      early({ card: 'water' }),
      early({ card: null }),
    );
    expect(s.sheet()).toMatchObject({ gold: 2, objects: ['axe'] });
  });

  it('Unsay cancels a spell, and both are discarded', () => {
    const s = holding('extra_turns', {}, { spells: ['counter'] }).draw(
      'gold1',
      [],
      castFirst('extra_turns'),
      early(cast('counter')),
    );
    expect([s.game.active, s.game.spellDiscards.length]).toEqual([1, 2]);
  });

  it("Hush stops spells and magic objects until the caster's next turn, but not a Key", () => {
    const s = holding('no_magic', {}, { holds: ['belt', 'key'], spells: ['steal_item'] }).draw(
      'gold1',
      [],
      castFirst('no_magic'),
    );
    expect(s.sheet(1)).toMatchObject({ strength: { total: 3 }, hasKey: true });
    expect([s.land('I4').questions('spell'), s.sheet(1).space, s.sheet(1).strength.total]).toEqual([[], 'I4', 4]);
  });

  it('Smite discards a face-up card', () => {
    const s = holding('destroy_card')
      .lay('O1', 'dragon')
      .deck('gold1')
      .land('O1', [], cast('destroy_card', { space: 'O1', card: 'dragon' }));
    expect([s.on('O1'), s.sheet().trophies]).toEqual([[], []]);
  });

  it('Tea Leaves shows five cards and leaves their order', () => {
    const s = holding('peek').deck('gold1', 'wolf', 'ape', 'bear', 'lion').land('O1', [], castFirst('peek'));
    expect(crown.rules.view(s.game, 0).foreseen).toEqual(['wolf', 'ape', 'bear', 'lion']);
  });

  it('Mend heals any character fully', () => {
    expect(holding('heal', {}, { lives: 1 }).draw('gold1', [], castFirst('heal', { seat: 1 })).rival.lives).toBe(4);
  });

  it('Nettle Bed costs a life on landing, for three rounds', () => {
    const s = holding('trap')
      .deck('gold1')
      .land('O1', [], castFirst('trap', { space: 'O1' }));
    expect(s.hero.lives).toBe(3);
    expect(s.skip().skip().skip().skip().draw('gold1').rival.lives).toBe(3);
    expect([s.draw('gold1').hero.lives, s.game.spellDiscards.length]).toEqual([3, 1]);
  });

  it('Statues takes a turn from a character, or one creature out of a fight', () => {
    expect(
      scene({}, { spells: ['freeze'] })
        .turn([], cast('freeze', { seat: 0 }))
        .events('moved'),
    ).toEqual([]);
    const s = holding('freeze')
      .lay('O20', 'dragon', 'boar')
      .land('O20', [1, 1], cast('freeze', { foe: 0 }));
    expect([s.on('O20'), s.sheet().trophies]).toEqual([['dragon'], ['boar']]);
  });

  it('Nobody Here evades the guard, an attack or an ability', () => {
    const evade = { tactic: { do: 'evade' } };
    expect(
      holding('vanish', { at: 'O4' }).deck('gold1').turn([1], walk('M3', 'bridge'), cast('vanish'), evade).sheet()
        .space,
    ).toBe('M3');
    expect(
      scene({}, { at: 'O1', spells: ['vanish'] })
        .land('O1', [], attack(), cast('vanish'), evade)
        .events('fought'),
    ).toEqual([]);
    const theft = { encounter: { do: 'ability', ability: 'thief/0', seat: 1 } };
    expect(
      scene({ is: 'thief' }, { at: 'O1', spells: ['vanish'] }).land('O1', [], theft, cast('vanish')).rival.gold,
    ).toBe(1);
  });

  it('Better Offer takes a follower, and never a curse', () => {
    const s = holding('steal_follower', {}, { holds: ['poltergeist', 'unicorn'] }).draw(
      'gold1',
      [],
      castFirst('steal_follower', { seat: 1 }),
    );
    expect([s.sheet().followers, s.questions('spoil')]).toEqual([['unicorn'], []]);
  });

  it('Blank Look empties a hand', () => {
    expect(
      holding('wipe_spells', {}, { spells: ['peek'] }).draw('gold1', [], castFirst('wipe_spells', { seat: 1 })).rival
        .spells,
    ).toEqual([]);
  });

  it('Not Today keeps a follower, or turns a kill into a stand-off', () => {
    expect(
      holding('save_life', { holds: ['unicorn'] })
        .land('M6', [6, 1], cast('save_life'))
        .sheet().followers,
    ).toEqual(['unicorn']);
    expect(
      scene({}, { spells: ['save_life'] })
        .draw('boar', [6, 1], cast('save_life'))
        .on('O1'),
    ).toEqual(['boar']);
  });

  it('Mind over Muscle adds Craft to one battle', () => {
    expect(holding('mind_boost').draw('ogre', [1, 1], cast('mind_boost')).events('fought')[0].totals).toEqual([7, 6]);
  });

  it.each([
    [1, { toad: 3 }],
    [2, { strength: { current: 3 } }],
    [3, { craft: { current: 3 } }],
    [4, { gold: 0 }],
    [5, { strength: { current: 6 } }],
    [6, { lives: 5 }],
  ])('Pot Luck on a %i', (die, sheet) => {
    const s = holding('chaos', {}, { strength: 5, craft: 5 })
      .deck('gold1')
      .land('O1', [die], cast('chaos', { seat: 1 }, 'end'));
    expect(s.sheet(1)).toMatchObject(sheet);
  });

  it('Long Stride replaces the roll, in the outer rings only', () => {
    expect(holding('jump').deck('gold1').turn([], castFirst('jump'), walk('O1', 'jump')).sheet()).toMatchObject({
      space: 'O1',
      gold: 2,
    });
    expect(
      holding('jump')
        .land('I7', [1, 1, 1])
        .questions('turn')[0]
        .offer.choices.map(({ answer }) => answer.do),
    ).toEqual(['go', 'resign']);
  });

  it('Stolen Hours gives three turns in a row, within one round', () => {
    const s = holding('extra_turns').draw('gold1', [], castFirst('extra_turns')).draw('gold1');
    expect([s.game.active, s.draw('gold1').game.active, s.game.round]).toEqual([0, 1, 1]);
  });
});

describe('spell windows', () => {
  const rival = { craft: 4, spells: ['chaos', 'chaos'] };

  it("allow one spell in another's turn", () => {
    expect(
      scene({}, rival)
        .deck('gold1')
        .turn([6, 1], cast('chaos', { seat: 1 }), walk('O14'))
        .questions('spell'),
    ).toHaveLength(1);
  });

  it('stay shut for a player who says not to ask again this turn, and open in the next', () => {
    const s = scene({}, rival).draw('boar', [6, 1], early({ spell: { do: 'quiet' } }));
    expect([s.questions('spell').length, s.to(0).draw('boar', [6, 1]).questions('spell').length]).toEqual([1, 3]);
  });

  it('open only on danger for a player who asks for that', () => {
    const s = scene({}, { ...rival, at: 'O1' }).land('O1', [1, 1], early({ spell: { do: 'watch' } }), attack());
    expect(s.questions('spell').map(({ question }) => question.window)).toEqual(['theirs', 'fight']);
  });

  const windows = (s) => s.questions('spell').map(({ question }) => question.window);

  it('open again after "not now" only as a target lands or fights', () => {
    expect(windows(scene({}, rival).draw('boar', [6, 1]))).toEqual(['theirs', 'moved', 'fight']);
    const bystander = scene({ gold: 0 }, { spells: ['steal_item'] }, { gold: 1 });
    expect(windows(bystander.draw('boar', [6, 1]))).toEqual(['theirs']);
  });

  it('open for Mend when its holder lands, is attacked or is on a last life', () => {
    const hurt = { lives: 2, spells: ['heal'] };
    expect(windows(scene({}, hurt).draw('boar', [6, 1]))).toEqual([]);
    expect(windows(scene(hurt).draw('gold1'))).toEqual(['moved']);
    expect(windows(scene({}, { ...hurt, at: 'O1' }).land('O1', [1, 1], attack()))).toEqual(['fight']);
    expect(windows(scene({}, { ...hurt, lives: 1 }).draw('boar', [6, 1]))).toEqual(['theirs']);
  });

  it('open to mend a rival only when it is about to fight for its last life', () => {
    expect(windows(scene({ lives: 2 }, { spells: ['heal'] }).draw('boar', [6, 1]))).toEqual([]);
    expect(windows(scene({ lives: 1 }, { spells: ['heal'] }).draw('boar', [6, 1]))).toEqual(['fight']);
  });

  it('do not open for Blank Look while no rival has a spell', () => {
    expect(windows(scene({}, { spells: ['wipe_spells'] }).draw('boar', [6, 1]))).toEqual([]);
  });

  it('do not open for Nobody Here where its holder can evade without it', () => {
    const s = holding('vanish', { is: 'elf' }).deck('boar').land('O3', [6, 1]);
    expect(windows(s)).toEqual([]);
  });

  it('stay shut, and trophies stay unsold, once the Throne has won the game', () => {
    const s = holding('chaos', { preset: 'quick', at: 'I4', trophies: ['dragon'] }).turn([], walk('X', 'step'));
    expect([windows(s), s.questions('turn').length, crown.rules.outcome(s.game).winners]).toEqual([[], 1, [0]]);
  });

  it('open for the last player left, whom the same fever would kill', () => {
    const s = scene({ lives: 1 }, { lives: 1, spells: ['save_life'] });
    s.game.crowned = 0;
    s.draw('plague', [], { spell: { do: 'pass' } }, cast('save_life'));
    expect(crown.rules.outcome(s.game).winners).toEqual([1]);
  });

  it('open for each follower that the Aunt drives off', () => {
    const s = holding('save_life', { holds: ['guide', 'unicorn'] });
    s.draw('hag', [], { spell: { do: 'pass' } }, cast('save_life'));
    expect(s.sheet().followers).toEqual(['unicorn', 'hag']);
  });

  it('do not open for a spell that can do nothing', () => {
    const s = scene({ gold: 0 }, { craft: 6, spells: ['heal', 'steal_item', 'mind_boost'] }).draw('boar', [6, 1]);
    expect(s.questions('spell')).toEqual([]);
  });
});
