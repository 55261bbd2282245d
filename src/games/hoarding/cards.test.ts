import { describe, expect, it } from 'vitest';
import { Match } from '../../engine/match.ts';
import { SeededRandom } from '../../engine/random.ts';
import { chooseSetup } from '../../engine/setup.ts';
import { hoarding } from './game.ts';
import { Scene, setupOf } from './testing/scene.ts';

const BOARD = `Go,200,Go
Railway,North,200,25,50
Utility,Pump,150,4
Draw,Post,Post
Property,0,0,Ash,100,50,50,10,30,500
Property,0,1,Birch,100,50,50,10,30,500
Railway,South,200,25,50
Jail,Cell,1,50
GoToJail,Police,7
FreeParking,Park`;
const TO_POST = [1, 2];

const deckOf = (actions) => actions.map((action, at) => `Post,Card ${at},${action}`).join('\n');
const holding = (actions, set, players) => new Scene({ board: BOARD, cards: deckOf(actions), set, players });
const whereAndCash = ({ ann }) => [ann.position, ann.cash];

describe('a card that moves', () => {
  it.each([
    ['MoveTo,9', [9, 1500]],
    ['MoveTo,0', [0, 1900]],
    ['MoveBy,7', [0, 1900]],
    ['MoveBy,-3', [0, 1500]],
    ['MoveBy,-4', [9, 1500]],
    ['MoveBy,5', [7, 1500]],
    ['GoToJail,7', [7, 1500]],
  ])('%s ends at, and with, %j', (action, expected) => {
    expect(whereAndCash(holding([action], { goMultiplier: 2 }).turn(TO_POST))).toEqual(expected);
  });

  it('to the present space is a full lap, and the space is resolved again', () => {
    expect(whereAndCash(holding(['MoveTo,3', 'Collect,5']).turn(TO_POST))).toEqual([3, 1705]);
  });

  it('to the nearest railway multiplies its rent', () => {
    const scene = holding(['NearestRailway,2']);
    expect(whereAndCash(scene.own(scene.bob, { 1: 0, 6: 0 }).turn(TO_POST))).toEqual([6, 1400]);
  });

  it('to the nearest utility goes forward past Go, and charges its factor times the dice just rolled', () => {
    const scene = holding(['NearestUtility,10']);
    expect(whereAndCash(scene.own(scene.bob, { 2: 0 }).turn(TO_POST))).toEqual([2, 1670]);
  });

  it('to an unowned deed offers it', () => {
    expect(holding(['NearestRailway,2']).turn(TO_POST, true).state.owners[6]).toBe(0);
  });
});

describe('a card about money', () => {
  it('Pay and Repairs feed the pool', () => {
    const scene = holding(['Repairs,25,100', 'Pay,15'], { freeParkingPool: true });
    scene.own(scene.ann, { 4: 5, 5: 4 }).turn(TO_POST).turn(TO_POST);
    expect([scene.cash, scene.view.pool]).toEqual([[1300, 1485], 215]);
  });

  it('PayEach goes in entry order, and stops when the drawer is bankrupt', () => {
    const scene = holding(['PayEach,50'], {}, 4);
    expect(scene.fund(scene.bob, 70).turnOf(scene.bob, TO_POST).cash).toEqual([1550, 0, 1520, 1500]);
  });

  it('a bankrupt player never pays or collects again', () => {
    const scene = holding(['CollectFromEach,10', 'PayEach,50', 'CollectFromEach,10'], {}, 3);
    scene.fund(scene.bob, 4).turn(TO_POST).turn(TO_POST).turn([4, 6]);
    expect(scene.cash).toEqual([1514 + 50 + 200 + 10, 0, 1490 - 50 - 10]);
  });

  it('that bankrupts the last rival on doubles ends the game without a re-roll', () => {
    const scene = holding(['CollectFromEach,2000'], { maxRerolls: 2 });
    scene.ann.position = 1;
    expect(scene.turn([1, 1]).outcome.winners).toEqual([0]);
  });
});

describe('a jail pass', () => {
  const jailedWithPass = () => {
    const scene = holding(['JailPass', 'Collect,1']);
    return scene.turn(TO_POST).turnOf(scene.ann, [2, 3]);
  };

  it('is kept out of its deck, offered at the jail step even without the fee, and goes back under', () => {
    const scene = jailedWithPass();
    expect(scene.state.decks).toEqual([[1]]);
    scene.fund(scene.ann, 0).turnOf(scene.ann, 'pay', 'pass', [1, 1]);
    expect([scene.refusals.length, scene.state.decks, scene.ann.position]).toEqual([1, [[1, 0]], 9]);
  });

  it('is used by itself when the fee is due', () => {
    const scene = jailedWithPass();
    scene.turnOf(scene.ann, 'stay', [1, 2]).turnOf(scene.ann, [1, 1]);
    expect([scene.ann.cash, scene.ann.passes]).toEqual([1500, []]);
  });

  it('goes to a creditor who is a player, and else back under its deck', () => {
    const bankrupted = (action) => {
      const scene = holding(['JailPass', action]);
      return scene.turn(TO_POST).turnOf(scene.ann, [4, 6]);
    };
    expect(bankrupted('PayEach,9999').bob.passes).toEqual([0]);
    expect(bankrupted('Pay,9999').state.decks).toEqual([[1, 0]]);
  });

  it('can leave its deck empty, and then nothing is drawn', () => {
    expect(holding(['JailPass']).turn(TO_POST).turn(TO_POST).bob.passes).toEqual([]);
  });
});

it('cards that come to loop for ever end their own game as unfinished', () => {
  const setup = setupOf({ board: 'Go,0,Go\nDraw,Post,Post', cards: deckOf(['JailPass', 'MoveTo,1']) });
  const bot = { name: 'Bot', bot: 'steady' };
  const match = Match.start(hoarding, setup, { seats: [bot, bot], seed: 1 });
  match.skip(100);
  expect(match.outcome.ending).toBe('unfinished');
});

it('a redeal shuffles only the cards never drawn, whatever order they lay in', () => {
  const { rules } = hoarding;
  const [first, second] = [false, true].map((reversed) => {
    const state = rules.start(chooseSetup(hoarding), SeededRandom.from(1));
    const [deck] = state.decks;
    const seen = deck.slice(10);
    state.unseen[0] = 10;
    if (reversed) deck.splice(0, 10, ...deck.slice(0, 10).reverse());
    const before = [...deck];
    rules.redeal(state, 0, SeededRandom.from(2));
    expect(deck.slice(10)).toEqual(seen);
    expect(deck).not.toEqual(before);
    return deck;
  });
  expect(first).toEqual(second);
});
