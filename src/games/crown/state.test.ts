import { describe, expect, it } from 'vitest';
import { Match } from '../../engine/match.ts';
import { SeededRandom } from '../../engine/random.ts';
import { chooseSetup } from '../../engine/setup.ts';
import { crown } from './game.ts';
import { attack, castFirst, scene, takeLife, walk } from './testing/scene.ts';

const { rules } = crown;
const fate = { preset: 'standard', fate: 2 };

describe('the box', () => {
  it.each(['classic', 'standard', 'quick'])(
    '%s holds 49 spaces, 14 characters, 104 cards, 24 spells and 32 in stock',
    (preset) => {
      const { book, deck, spellDeck, stock } = rules.start(chooseSetup(crown, { preset }), SeededRandom.from(1));
      expect([book.spaces, book.characters, deck, spellDeck, stock].map(({ length }) => length)).toEqual([
        49, 14, 104, 24, 32,
      ]);
    },
  );

  it('deals named characters, and the others from three', () => {
    const setup = chooseSetup(crown, { preset: 'classic', players: 2, set: { heroes: ', Crag Troll', deal: 'three' } });
    const match = Match.start(crown, setup, { seed: 1, seats: [{ name: 'A' }, { name: 'B' }] });
    match.advance();
    const { options } = match.pending.question;
    match.answer(0, options[2]);
    expect([options.length, match.frame(0).view.sheets.map(({ character }) => character)]).toEqual([
      3,
      [options[2], 'troll'],
    ]);
  });
});

describe('spaces', () => {
  it.each([
    ['O0', { lives: 1, gold: 2 }, [], [{ choose: 'Healer' }, { amount: 2 }], { lives: 3, gold: 0 }],
    ['O0', {}, [4], [{ choose: 'Mystic' }], { alignment: 'good' }],
    ['O0', { preset: 'standard' }, [1], [{ choose: 'Mystic' }], { alignment: 'evil' }],
    ['O2', { alignment: 'good' }, [], [], { lives: 3 }],
    ['O2', { alignment: 'evil' }, [5], [], { spellCount: 1 }],
    ['O2', { ...fate, is: 'thief', fate: 0 }, [], [{ amount: 1 }], { fate: 1, gold: 0 }],
    ['O8', {}, [1, 1, 6], [], { lives: 3 }],
    ['O12', { lives: 1, gold: 9 }, [], [{ choose: 'Doctor' }], { lives: 3, gold: 7 }],
    ['O12', {}, [2], [{ choose: 'Back-street conjuror' }], { strength: { current: 3 } }],
    ['O18', { gold: 0 }, [3], [], { gold: 0 }],
    ['O22', {}, [6], [], { craft: { current: 4 } }],
    ['M1', {}, [], [{ choose: 'Pay the toll' }], { lives: 4, gold: 0 }],
    ['M1', { gold: 0 }, [], [], { lives: 3 }],
    ['M12', { holds: ['guide'] }, [2, 2], [{ choose: 'Give a follower' }], { lives: 4, followers: [] }],
    ['M12', {}, [5, 5], [], { hasKey: true }],
    ['M12', { is: 'monk' }, [6, 6], [], { lives: 6 }],
  ])('%s, visited by %j', (space, hero, dice, answers, sheet) => {
    expect(
      scene(hero)
        .land(space, dice, ...answers)
        .sheet(),
    ).toMatchObject(sheet);
  });

  it('runes add to a group once, and nothing to a character', () => {
    expect(scene().lay('M5', 'boar', 'boar').land('M5', [3, 1]).events('fought')[0].totals).toEqual([6, 6]);
    expect(scene({}, { at: 'M5' }).land('M5', [1, 1], attack()).events('fought')[0].totals).toEqual([4, 4]);
  });

  it("the Tavern's ferry replaces the next move only", () => {
    expect(
      scene()
        .land('O18', [6])
        .to(0)
        .turn([], { turn: { do: 'travel', by: 'offer' } }, { choose: null })
        .sheet().space,
    ).toBe('M12');
    expect(scene().land('O18', [6]).to(0).draw('gold1').sheet().notes).toEqual([]);
  });

  it('a captive moves by the roll that frees it', () => {
    const s = scene().land('M12', [2, 3]).to(0).turn([3]);
    expect([s.sheet().space, s.to(0).deck('gold1').turn([5], walk('M7')).sheet().space]).toEqual(['M12', 'M7']);
  });

  it('a tie with the guard stops the move on the bridge, with no draw', () => {
    const s = scene({ at: 'O3', strength: 9 }).turn([2, 1, 1], walk('M3', 'bridge'));
    expect([s.sheet().space, s.hero.lives, s.events('drew')]).toEqual(['O4', 4, []]);
  });

  it('the horde is fought one by one, and its survivors wait', () => {
    const s = scene({ holds: ['key'] }).land('I3', [3, 6, 1, 1, 6]);
    expect([s.hero.lives, s.sheet().notes]).toEqual([3, ['2 foes left']]);
    expect(s.to(0).turn([6, 1, 6, 1], walk('I3', 'stay')).to(0).turn([], walk('I4', 'step')).sheet().space).toBe('I4');
  });

  it('a quest bars the gate, and its deed brings the Key and ends the turn', () => {
    const s = scene().land('M8', [2]).to(0);
    expect(
      s.lay('M0', 'marsh').land('M0').to(0).turn([]).to(0).deck('gold1').turn([1], walk('M15')).questions('move')[0]
        .question.moves,
    ).toHaveLength(2);
    s.to(0).lay('O20', 'boar', 'gold2').land('O20', [6, 1]);
    expect([s.sheet().space, s.sheet().objects, s.on('O20')]).toEqual(['M8', ['key'], ['gold2']]);
  });

  it('a dropped card neither changes the draw nor can be taken back that turn', () => {
    const s = scene({ at: 'O20', holds: ['water'] }).deck('imp', 'gold1', 'gold1');
    s.turn([1, 4], { turn: { do: 'drop' } }, { card: 'water' }, walk('O21'));
    expect([s.on('O20'), s.hero.gold]).toEqual([['water'], 3]);
  });
});

describe('death and the ending', () => {
  const doomed = { lives: 1, gold: 3, holds: ['sword', 'guide'], trophies: ['wolf'], spells: ['peek'] };

  it('the dead leave their things, and a new character plays the next turn', () => {
    const s = scene(doomed).land('M9');
    expect([s.on('M9'), s.place('M9').gold, s.game.discards.length]).toEqual([['sword', 'guide'], 3, 1]);
    s.to(0)
      .deck('gold1')
      .game.unusedCharacters.sort((a, b) => (b === 13 ? 1 : a === 13 ? -1 : 0));
    expect(s.turn([1], walk('O1')).sheet()).toMatchObject({ character: 'wizard', lives: 4, gold: 2, objects: [] });
  });

  it('with inheritance they are handed down', () => {
    const s = scene({ ...doomed, set: { inheritance: true } }).land('M9');
    expect([s.on('M9'), s.sheet().objects, s.sheet().gold]).toEqual([[], ['sword'], 3]);
  });

  it('a killer takes what it likes', () => {
    const s = scene({}, { ...doomed, at: 'O1' }).land(
      'O1',
      [6, 1],
      attack(),
      takeLife,
      { card: 'guide' },
      { card: null },
    );
    expect([s.sheet().followers, s.hero.gold, s.on('O1')]).toEqual([['guide'], 4, ['sword']]);
  });

  it('a Key left past the Last Door is discarded', () => {
    expect(
      scene({ at: 'X', holds: ['key'] })
        .turn([1], { turn: { do: 'drop' } }, { card: 'key' })
        .on('X'),
    ).toEqual([]);
  });

  it('the last ones dying together is a draw', () => {
    const s = scene({ lives: 1, set: { merciless: true } }, { lives: 1 }).draw('plague');
    expect([rules.outcome(s.game), s.game.stock.filter(({ isKey }) => isKey).length]).toEqual([
      { ending: 'drawn', winners: [] },
      1,
    ]);
  });

  it('conceding puts a player out', () => {
    expect(rules.outcome(scene().turn([], { turn: { do: 'resign' } }).game).winners).toEqual([1]);
  });
});

describe('settings', () => {
  it('fate rolls one die again, once', () => {
    const s = scene(fate)
      .deck('ogre')
      .turn([3, 1, 1, 2, 6], { move: { reroll: 3 } }, walk('O14'), { reroll: 1 });
    expect([s.hero.fate, s.sheet().trophies, s.questions('move')[1].question.reroll]).toEqual([0, ['ogre'], false]);
  });

  it('spirits are trophies for Craft, counted apart', () => {
    const s = scene({ preset: 'standard', craft: 9, trophies: ['ogre'] }).draw('demon', [6, 1], {
      turn: { do: 'trophies', stat: 'craft', points: 1 },
    });
    expect(s.sheet()).toMatchObject({ craft: { current: 10 }, trophies: ['ogre'] });
  });

  it('the Command may hit all, and work on less at a full table', () => {
    const s = scene({ at: 'X', set: { commandHitsAll: true, fasterCommand: true } }, {}, {}, {}, {}).turn([3]);
    expect(s.heroes.map(({ lives }) => lives)).toEqual([4, 3, 3, 3, 3]);
  });

  it('the revised mule is a follower that carries four', () => {
    expect(scene({ preset: 'standard' }).draw('mule').sheet()).toMatchObject({ followers: ['mule'], objectLimit: 8 });
  });

  it('a starting point raises the start value, and the Throne wins the quick game', () => {
    const s = scene({ preset: 'quick', holds: ['key'] }).land('X');
    expect([s.sheet().strength.start, rules.outcome(s.game).winners]).toEqual([4, [0]]);
  });

  it('a round limit scores points won, spells and objects', () => {
    const end = (rival) =>
      rules.outcome(
        scene({ strength: 5, set: { rounds: 1 } }, rival)
          .skip()
          .skip().game,
      );
    expect([end({ holds: ['axe'] }).winners, end({ holds: ['axe'], spells: ['peek'] }).ending]).toEqual([[0], 'drawn']);
  });

  it('two dice, or moving up to the roll, give more destinations', () => {
    const reach = (set, dice) =>
      scene({ set }).deck('gold1').turn(dice, walk('O14')).questions('move')[0].question.moves.length;
    expect([reach({ twoDice: true }, [1, 3]), reach({ moveUpTo: true }, [3])]).toEqual([4, 6]);
  });
});

describe('secrets', () => {
  const everythingShown = (s, seat) =>
    JSON.stringify([
      rules.view(s.game, seat),
      s.lines.filter(({ onlyFor }) => (onlyFor ?? seat) === seat),
      s.asked.filter((ask) => ask.seat === seat),
    ]);

  it('no view, event or prompt tells one hidden hand or deck from another', () => {
    const shown = (spells, next, seat) => {
      const s = scene({}, { craft: 6, spells }).deck('spellbook', next);
      s.game.spellDeck.push(s.spell('peek').index);
      return everythingShown(s.land('O1'), seat);
    };
    for (const seat of [0, undefined])
      expect(shown(['chaos', 'counter'], 'dragon', seat)).toBe(shown(['jump', 'trap'], 'gold1', seat));
  });

  it('a spell drawn and the cards foreseen are told to their holder only', () => {
    const s = scene({ spells: ['peek'] }).deck('spellbook', 'demon');
    s.game.spellDeck.push(s.spell('extra_turns').index);
    s.land('O1', [], castFirst('peek'));
    expect([0, 1, undefined].map((seat) => /demon/.test(everythingShown(s, seat)))).toEqual([true, false, false]);
    expect([0, 1, undefined].map((seat) => /extra_turns/.test(everythingShown(s, seat)))).toEqual([true, false, false]);
  });

  it('the Seer sees every hand, but not as a toad', () => {
    const seen = (toad) => rules.view(scene({ is: 'prophetess', toad }, { spells: ['jump'] }).game, 0).sheets[1].spells;
    expect([seen(0), seen(2)]).toEqual([['jump'], undefined]);
  });

  it('a redeal does not depend on how the hidden things lay', () => {
    const redealt = (spell, top) => {
      const { game } = scene({ spells: ['peek'] }, { spells: [spell] }).deck(top);
      rules.redeal(game, 0, SeededRandom.from(5));
      return rules.save(game);
    };
    expect(redealt('chaos', 'dragon')).toEqual(redealt('jump', 'sword'));
  });

  it('nobody else is told who is being asked about a spell', () => {
    const match = Match.start(crown, chooseSetup(crown, { players: 2, set: { heroes: 'wizard,prophetess' } }), {
      seed: 3,
      seats: [{ name: 'A' }, { name: 'B' }],
    });
    while (match.pending?.kind !== 'spell') {
      if (match.pending)
        match.answer(match.pending.seat, match.frame(match.pending.seat).prompt.offer.choices[0].answer);
      else match.advance();
    }
    expect(Object.keys(match.frame(1 - match.pending.seat))).toEqual(['turn', 'view', 'outcome', 'canUndo']);
  });
});
