import { expect } from 'vitest';
import { numberedCast } from '../../../engine/bot.ts';
import { judgeAnswer, kindsOf } from '../../../engine/decision.ts';
import { narrator } from '../../../engine/narrator.ts';
import { SeededRandom } from '../../../engine/random.ts';
import { chooseSetup } from '../../../engine/setup.ts';
import { BudgetedTable } from '../../../engine/table.ts';
import { enter } from '../character.ts';
import { crown } from '../game.ts';
import { lay } from '../piles.ts';
import { findNeighbours } from '../region.ts';
import { occupy, refresh, refreshTrophies, vacate } from '../sheet.ts';

const { rules } = crown;

// Characters with no abilities, so that a scene shows one rule at a time.
const EXTRAS = `characters:\n${['ann', 'bob', 'cy', 'di', 'ed', 'flo']
  .map((id) => `  - { id: ${id}, name: ${id}, strength: 3, craft: 3, alignment: neutral, start: O13, fate: 0 }`)
  .join('\n')}`;
const setups = new Map();

function setupFor(options) {
  const key = JSON.stringify(options);
  const { preset = 'classic', set, content = [], players } = options;
  const files = { content: [EXTRAS, ...[content].flat()].map((text) => ({ name: 'scene.yaml', text })) };
  if (!setups.has(key)) setups.set(key, chooseSetup(crown, { preset, set, files, players }));
  return setups.get(key);
}

const takeFrom = (pile, item) => pile.includes(item) && pile.splice(pile.indexOf(item), 1).length === 1;

/** What a question gets when the test says nothing: the plainest way on. */
const PLAINEST = { turn: { do: 'go' }, spell: { do: 'pass' }, reroll: null, partner: null, buy: null };

class Scene extends BudgetedTable {
  lines = [];
  asked = [];
  dice = [];
  script = [];

  constructor(seats, options) {
    super();
    this.setup = setupFor({ ...options, players: seats.length });
    this.cast = numberedCast(this.setup);
    this.game = rules.start(this.setup, SeededRandom.from(1));
    this.log = narrator(crown, this.cast, (line) => this.lines.push(line));
    this.ask = Object.fromEntries(
      kindsOf(rules.decisions).map((kind) => [kind, (seat, question) => this.meet(kind, seat, question)]),
    );
    // Only dice are scripted; the shuffle that deals a new character leaves things as they are.
    this.random = { below: (n) => (n === 6 && !this.dealing ? this.nextDie() - 1 : n - 1) };
    Object.assign(this.game, { table: this, round: 1, active: 0, firstSeat: 0 });
    for (const [seat, spec] of seats.entries()) this.seat(seat, spec);
    this.lines = [];
  }

  get heroes() {
    return this.game.heroes;
  }

  get hero() {
    return this.game.heroes[0];
  }

  get rival() {
    return this.game.heroes[1];
  }

  reveal() {}

  get dealing() {
    return this.game.heroes[this.game.active].status === 'waiting';
  }

  nextDie() {
    if (this.dice.length === 0) throw new Error(`A die was not scripted, after: ${this.lines.at(-1)?.text}`);
    return this.dice.shift();
  }

  /** Takes a card out of the deck, or failing that the stock. */
  card(id) {
    const { deck, stock, book } = this.game;
    const card = book.cards.find((each) => each.id === id && (deck.includes(each.index) || stock.includes(each)));
    takeFrom(card.fromStock ? stock : deck, card.fromStock ? card : card.index);
    return card;
  }

  spell(id) {
    const spell = this.game.book.spells.find((each) => each.id === id);
    expect(takeFrom(this.game.spellDeck, spell.index), `a spare ${id}`).toBe(true);
    return spell;
  }

  seat(
    seat,
    { is = ['ann', 'bob', 'cy', 'di', 'ed', 'flo'][seat], at, holds = [], trophies = [], spells = [], ...rest },
  ) {
    const { game } = this;
    const hero = game.heroes[seat];
    enter(
      game,
      hero,
      game.book.characters.find(({ id }) => id === is),
    );
    game.spellDeck.push(...hero.spells.map(({ index }) => index));
    Object.assign(hero, rest, {
      spells: spells.map((id) => this.spell(id)),
      trophies: trophies.map((id) => this.card(id)),
    });
    hero.startStrength = Math.min(hero.startStrength, hero.strength);
    hero.startCraft = Math.min(hero.startCraft, hero.craft);
    if (at) this.put(hero, game.book.spaceById.get(at));
    if (hero.quest) game.questing = true;
    for (const card of holds.map((id) => this.card(id))) (card.isObject ? hero.objects : hero.followers).push(card);
    refresh(game, hero);
    refreshTrophies(hero);
  }

  put(hero, space) {
    vacate(this.game, hero);
    occupy(this.game, hero, space);
  }

  /** Stacks the adventure deck: the first is drawn first. */
  deck(...ids) {
    this.game.deck.push(...ids.map((id) => this.card(id).index).reverse());
    return this;
  }

  lay(space, ...ids) {
    for (const id of ids) lay(this.game, this.card(id), this.game.book.spaceById.get(space));
    return this;
  }

  place(space) {
    return this.game.places[this.game.book.spaceById.get(space).index];
  }

  on(space) {
    return this.place(space).cards.map(({ id }) => id);
  }

  sheet(seat = 0) {
    return rules.view(this.game, seat).sheets[seat];
  }

  events(type) {
    return this.lines.filter(({ event }) => event.type === type).map(({ event }) => event.data);
  }

  questions(kind) {
    return this.asked.filter((each) => each.kind === kind);
  }

  /** The script's next answer is used as soon as it is legal for the kind of question that it names. */
  meet(kind, seat, question) {
    const open = { seat, kind, question };
    const offer = rules.decisions[kind].offer(this.game, seat, question, this.cast);
    this.asked.push({ ...open, offer });
    const judge = (input) => judgeAnswer(rules.decisions, this.game, open, input, this.cast);
    const [next] = this.script;
    const fits =
      next && kind in next && (next.seat ?? seat) === seat && (next.window ?? question.window) === question.window;
    if (fits && judge(next[kind]).refusal === undefined) return judge(this.script.shift()[kind]).answer;
    return kind in PLAINEST ? PLAINEST[kind] : offer.choices[0].answer;
  }

  /** Plays one turn, which must use every die and answer given. */
  turn(dice = [], ...script) {
    Object.assign(this, { dice: [...dice], script, lines: [], asked: [], steps: 0 });
    rules.playTurn(this.game, this);
    expect({ dice: this.dice, answers: this.script }, 'left unused').toEqual({ dice: [], answers: [] });
    expect(rules.audit(this.game)).toEqual([]);
    return this;
  }

  /** Plays a turn in which the active character comes from next door to land on the space. */
  land(space, dice = [], ...script) {
    const hero = this.game.heroes[this.game.active];
    const to = this.game.book.spaceById.get(space);
    const { depth, region } = to;
    const from = region.open
      ? findNeighbours(to)[1].space
      : this.game.book.spaces.find(
          (each) => each.depth < depth && findNeighbours(each).some((next) => next.space === to),
        );
    this.put(hero, from);
    refresh(this.game, hero);
    const rolls =
      region.open && hero.toad === 0 && !this.game.slowed && !hero.followers.some(({ id }) => id === 'poltergeist');
    const asked = region.open || hero.space.steps.filter((step) => hero.hasKey || !step.to.needsKey).length > 1;
    const before = script.filter((step) => step.early);
    const after = script.filter((step) => !step.early);
    return this.turn(
      rolls ? [1, ...dice] : dice,
      ...before,
      ...(asked ? [{ move: { to: space, by: region.open ? 'walk' : 'step' } }] : []),
      ...after,
    );
  }

  /** Draws the card on the Fields at O1. */
  draw(id, dice = [], ...script) {
    return this.deck(id).land('O1', dice, ...script);
  }

  /** Hands the turn to a seat. */
  to(seat) {
    this.game.active = seat;
    return this;
  }

  /** The active seat's turn goes by with nothing done. */
  skip() {
    this.game.heroes[this.game.active].missedTurns++;
    return this.turn();
  }
}

/** A game under way, with classic rules unless told. Seat 0 is to move. */
export function scene(first = {}, ...others) {
  const { preset, set, content, ...hero } = first;
  return new Scene([hero, ...(others.length > 0 ? others : [{}])], { preset, set, content });
}

export const walk = (to, by = 'walk') => ({ move: { to, by } });
export const cast = (spell, target = {}, window = undefined) => ({ spell: { do: 'cast', spell, ...target }, window });
export const castFirst = (spell, target = {}) => ({ turn: { do: 'cast', spell, ...target }, early: true });
export const attack = (seat = 1, how = 'attack') => ({ encounter: { do: how, seat } });
export const takeLife = { spoil: { take: 'life' } };
