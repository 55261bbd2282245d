import { describe, expect, it } from 'vitest';
import { chooseSetup, writeSetup } from '../../../engine/setup.ts';
import { hoarding } from '../game.ts';
import { TOWN } from '../testing/scene.ts';
import { FileRandom } from './randoms-file.ts';

const course = chooseSetup(hoarding, { preset: 'course' });
const RULES = writeSetup(hoarding, course).rules[0].text.split('\n').slice(0, 10).join('\n');
const HEADER = 'Number of Spaces,10,,\n,,,\n,,,\nType,Set Id,Intraset Id,Name\n';
const DRAWING = 'Go,0,Go\nDraw,Post,Post\nJail,Cell,1,5';

function read(texts, preset) {
  const files = Object.entries(texts).map(([role, text]) => [role, [{ name: role, text }]]);
  return chooseSetup(hoarding, { preset, files: Object.fromEntries(files) });
}

function problemsIn(texts) {
  try {
    read(texts);
    return [];
  } catch (error) {
    return error.message.split('\n');
  }
}

describe('a board', () => {
  it.each([
    ['a count, empty rows and a header', HEADER + TOWN],
    ['a title', `Our town\n\n${HEADER}${TOWN}`],
    ['semicolons and CRLF', (HEADER + TOWN).replaceAll(',', ';').replaceAll('\n', '\r\n')],
    ['tabs', TOWN.replaceAll(',', '\t')],
    ['spaces and padding', TOWN.replaceAll(',', ' , ').replaceAll('\n', ',,,\n\n')],
    ['types in other letters', TOWN.replace('GoToJail', 'go to jail').replaceAll('Property', 'PROPERTY')],
    ['quoted cells', TOWN.replace(/[^,\n]+/g, '"$&"')],
    ['money as a spreadsheet shows it', TOWN.replace('200', '$200.00').replace('75', '"75,00"')],
    ['an empty first column', TOWN.replace(/^/gm, ',')],
    ['an exponent', TOWN.replace('200', '2.00E+02')],
    ['a note', TOWN.replace('\n', '\n# The cheap side\n')],
  ])('reads the same with %s', (_what, board) => {
    expect(read({ board })).toEqual(read({ board: TOWN }));
  });

  it.each([
    [
      HEADER + DRAWING.replace('Draw', 'Pay').replace(',Post\n', ',1\n'),
      'board:1: The number of spaces is given as 10, but 3',
    ],
    [TOWN.replace('Property', 'Proprety'), 'board:2: There is no type of space "Proprety". Use one of: Go, Property,'],
    [TOWN.replace('75', '1.500'), 'board:5: The amount cannot be "1.500".'],
    [TOWN.replace('75', '-75'), 'board:5: The amount cannot be "-75". Give a whole number from 0 to'],
    [TOWN.replace('2,50', '2'), 'board:6: The fee is missing.'],
    [TOWN.replace('Toll,75', 'Toll,1,500'), 'board:5: The cell "500" is one too many.'],
    [TOWN.replace('0,1,Birch', '0,0,Birch'), 'board:3: "Ash" already has id 0 in set 0.'],
    [
      TOWN.replace('Police,5', 'Police,6'),
      'board:9: Space 6, "Park", is not a Jail. Give a Jail\'s number, counted from 0: 5.',
    ],
    [TOWN.replace('Police,5', 'Police,10'), 'board:9: There is no space 10.'],
    [`${TOWN}\nGo,5,Again`, 'board:11: Go is at space 10.'],
    ['Pay,Toll,5\nPay,Toll,5', 'board:1: The first space is not Go.'],
    ['Go,0,Go', 'board:1: The board has 1 space.'],
    ['', 'board:1: The file lists no spaces.'],
    [`Type,Set,Id,Name,Price,Rent\n${TOWN}`, 'board:1: "Rent" is not in its usual column.'],
    [TOWN.replace('30,500', '30,500,60'), 'board:2: The rents go up to 2 houses, but the rules allow 4.'],
    ['Go,0,Go\nRailway,A,9,1,2\nRailway,B,9,1', 'board:3: The board has 2 Railway spaces, but this gives 1 rent.'],
    [DRAWING, 'board:2: No card belongs to the deck "Post". Give a cards file'],
    [`Go,0,Go${'\nFreeParking,P'.repeat(2000)}`, 'board:2001: There are 2001 spaces.'],
  ])('is refused with its line, cause and mend (%#)', (board, problem) => {
    expect(problemsIn({ board })).toEqual([expect.stringContaining(problem)]);
  });
});

it("a board's header says where each column is, and a column of notes is left out", () => {
  const classic = chooseSetup(hoarding);
  const [, , , ...rows] = writeSetup(hoarding, classic).board[0].text.trim().split('\n');
  const board = rows.map((row, at) => [at === 0 ? 'Notes' : 'checked', ...row.split(',').reverse()].join()).join('\n');
  expect(read({ board }, 'classic')).toEqual(classic);
});

describe('rules', () => {
  it.each([
    ['other letters and spacing', RULES.toUpperCase().replaceAll(':', '  :')],
    ['CRLF, empty lines and notes', `# Ours\r\n${RULES.replaceAll('\n', ' # why\r\n\r\n')}`],
    ['a title', `House rules, 2027\n${RULES}`],
    ['another order', RULES.split('\n').reverse().join('\n')],
    ['equals signs', RULES.replaceAll(':', ' =')],
    ['a shorter key and written money', RULES.replace(' (-1 for no turn limit)', '').replace('1500', '$1,500')],
  ])('read the same with %s', (_what, rules) => {
    expect(read({ rules })).toEqual(course);
  });

  it('of an older file allow no re-rolls, and leave the classic game off', () => {
    const { settings } = read({ rules: RULES.replace(/\nMax.*/, '') });
    expect(settings).toMatchObject({ maxRerolls: 0, trading: false, housesInBank: -1, rentInJail: true });
  });

  it.each([
    [RULES.replace('Starting', 'Startng'), 'rules:1: There is no rule "Startng Cash". Did you mean "Starting Cash"?'],
    [`Mortages: Yes\n${RULES}`, 'rules:1: There is no rule "Mortages". Did you mean "Mortgages"?'],
    [`Mortgages Yes\n${RULES}`, 'rules:1: "Mortgages Yes" is not a rule.'],
    [`Mortages: true\n${RULES}`, 'rules:1: There is no rule "Mortages".'],
    [RULES.replace(/Auction.*\n/, ''), 'rules:10: The rule "Auction Properties" is missing.'],
    [RULES.replace('Game: 1', 'Game: 0'), 'cannot be "0". Give a whole number from 1'],
    [
      RULES.replace('Yes', 'Maybe'),
      'rules:6: The value of "Must Build Houses Evenly" cannot be "Maybe". Give Yes or No.',
    ],
    [`${RULES}\nStarting Cash: 5`, 'rules:11: "Starting Cash" has another value on line 1.'],
    [`${RULES}\nDeeds Dealt At Start: 10`, 'rules:11: The board has 18 deeds, too few to deal 10 each to 2 players.'],
  ])('are refused with the line, cause and mend (%#)', (rules, problem) => {
    expect(problemsIn({ rules })).toEqual([expect.stringContaining(problem)]);
  });
});

describe('cards', () => {
  it('read the same with a title, columns in another order, or no header', () => {
    const plain = read({ board: DRAWING, cards: 'Post,"Well, well",Repairs,1,2' });
    const cards = 'Our cards\naction;second value;value;deck;text\nrepairs;2;1;Post;Well, well';
    expect(read({ board: DRAWING, cards })).toEqual(plain);
  });

  it.each([
    ['Post,Go,Colect,5', 'cards:1: There is no action "Colect". Use one of: MoveTo,'],
    ['Post,Well, well,Collect,5', 'cards:1: The action is not in its column.'],
    ['Post,Go,Repairs,5', 'cards:1: The amount per hotel is missing.'],
    ['Post,Go,MoveTo,3', 'cards:1: There is no space 3. Give a number from 0 to 2.'],
    ['Post,Go,MoveBy,0', 'cards:1: A card cannot move 0 steps.'],
    ['Post,Go,GoToJail,1', 'cards:1: Space 1, "Post", is not a Jail.'],
    ['Post,Go,NearestRailway,2', 'cards:1: The board has no Railway to move to.'],
    ['Post,Go,Pay,5\nPots,Go,Pay,5', 'cards:2: No space draws from the deck "Pots". Use one of: Post.'],
    ['Post,Go,MoveBy,3', 'board:2: Every card drawn here leads to another draw'],
  ])('%s is refused', (cards, problem) => {
    expect(problemsIn({ board: DRAWING, cards })).toEqual([expect.stringContaining(problem)]);
  });
});

it('every problem of every file is reported at once, in order', () => {
  const board = TOWN.replace('Police,5', 'Police,1').replace('75', 'x').replace('Park\n', 'Park,9\n');
  const places = problemsIn({ board, rules: `${RULES}\nTrading: 7`, cards: 'Post,Go' }).map(
    (line) => line.split(': ')[0],
  );
  expect(places).toEqual(['rules:11', 'board:5', 'board:7', 'board:9', 'cards:1']);
});

it('files that are not given come from the preset, or else from course', () => {
  expect(read({ board: TOWN }).settings).toEqual(course.settings);
  expect(read({ board: TOWN }, 'classic').settings.trading).toBe(true);
});

describe('a changed setup', () => {
  it('takes settings and cells by name or number', () => {
    const set = { startingCash: '2000', 'board.12.price': '300', 'board.Pearl Point.rent': '75' };
    const { settings, board } = chooseSetup(hoarding, { set });
    expect([settings.startingCash, board[12].price, board[39].rent]).toEqual([2000, 300, 75]);
  });

  it.each([
    ['classic', { 'board.30.jail': 11 }, 'board.30: Space 11, "Candle Street", is not a Jail.'],
    ['classic', { 'board.1.price': 2.5 }, 'board.1.price'],
    ['classic', { housesBeforeHotel: 5 }, 'The rents go up to 4 houses'],
    ['classic', { deedsDealt: 8 }, 'Deal at most 7.'],
    ['course', { housesBeforeHotel: 60 }, 'Doubled for each of 60 houses, the rent passes the limit'],
    ['course', { goMultiplier: 1e6, 'board.0.salary': 1e6 }, 'Landing on Go would pay more than the limit'],
  ])('of %s that cannot be played is refused: %j', (preset, set, problem) => {
    expect(() => chooseSetup(hoarding, { preset, set })).toThrow(problem);
  });
});

describe('random numbers', () => {
  const dice = (text) => new FileRandom({ name: 'dice', text });

  it('each give one die, however large, until they run out', () => {
    const random = dice(' 0\t11\r\n\n100000000000000000000001 8 3');
    expect([random.below(), random.below()]).toEqual([5, 6 * 5 + 2]);
    expect(() => random.below()).toThrow('dice: The random numbers ran out: all 5 have been used.');
  });

  it('must be whole and not negative', () => {
    expect(() => dice('1 2\n3 -4\n5.5')).toThrow(/^dice:2: "-4" is not.*\ndice:3: "5.5" is not/);
  });
});

it.each([
  [{ board: `Go,0,Go\nRailway,Halt,1${',1'.repeat(2001)}` }, 'board:2: The row lists too many rents. Keep to 2000.'],
  [{ cards: 'a\n'.repeat(20_001) }, 'cards:20001: The file has more than 20,000 rows.'],
  [{ cards: 'a,'.repeat(5001) }, 'cards:1: The file has more than 5,000 columns.'],
  [{ rules: 'a\n'.repeat(50_001) }, 'rules: The file is longer than 100,000 characters.'],
])('a file past a limit is refused in one line: %#', (texts, message) => {
  expect(problemsIn(texts)).toEqual([expect.stringContaining(message)]);
});

it('a deck is the same deck however its accents are encoded', () => {
  const cards = `${'Café'.normalize('NFD')},Tip,Pay,5`;
  expect(problemsIn({ board: 'Go,0,Go\nDraw,Café,Café', cards })).toEqual([]);
});
