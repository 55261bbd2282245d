import { expect } from 'vitest';
import { judgeAnswer, kindsOf } from '../../../engine/decision.ts';
import { narrator } from '../../../engine/narrator.ts';
import { chooseSetup } from '../../../engine/setup.ts';
import { asksFrom } from '../../../engine/table.ts';
import { hoarding } from '../game.ts';
import { NO_TERMS } from '../moves/trade.ts';

const { rules } = hoarding;
const NAMES = ['Ann', 'Bob', 'Cy', 'Di'];

export const terms = (parts) => ({ ...NO_TERMS, ...parts });

/** Two sets, with a space of each of the course's other kinds. Houses cost 51 and hotels 81, so halves round. */
export const TOWN = `Go,200,Go
Property,0,0,Ash,100,51,81,10,30,500
Property,0,1,Birch,100,51,81,10,30,500
Property,1,0,Cedar,125,100,100,20,60,900
Pay,Toll,75
Jail,Cell,2,50
FreeParking,Park
Property,1,1,Damson,125,100,100,20,60,900
GoToJail,Police,5
FreeParking,Green`;

export function setupOf({ board = TOWN, cards = '', set = {}, players = 2 } = {}) {
  const files = { board: [{ name: 'board.csv', text: board }], cards: [{ name: 'cards.csv', text: cards }] };
  return chooseSetup(hoarding, { files, players, set: { auctions: false, maxRerolls: 0, ...set } });
}

/** A game with scripted dice and answers. Decks lie in the order of their file. */
export class Scene {
  lines = [];
  /** The last turn's questions, as `Ann menu`. */
  asked = [];
  refusals = [];

  constructor(options = {}) {
    this.setup = options.setup ?? setupOf(options);
    this.cast = { setup: this.setup, names: NAMES };
    this.state = rules.start(this.setup, { below: (n) => n - 1 });
    [this.ann, this.bob, this.cy] = this.state.players;
  }

  /** Gives deeds by space, each at a level or `'mortgaged'`. */
  own(player, deeds) {
    for (const [space, level] of Object.entries(deeds)) {
      const deed = this.state.board.deedAt[space];
      this.state.grant(deed, player);
      if (level === 'mortgaged') this.state.setMortgaged(deed, true);
      else this.state.setLevel(deed, level);
    }
    return this;
  }

  fund(player, cash) {
    this.state.credit(player, cash - player.cash);
    return this;
  }

  /** Plays one turn, which must use up the script. A pair of dice stands for the answer `roll` and what it shows. */
  turn(...script) {
    const { state, cast } = this;
    let dice: number[];
    this.asked = [];
    const ask = asksFrom(kindsOf(rules.decisions), (kind) => (seat, question) => {
      this.asked.push(`${NAMES[seat]} ${kind}`);
      for (;;) {
        if (script.length === 0) throw new Error(`The script has no answer for: ${this.asked.join(', ')}`);
        const next = script.shift();
        if (Array.isArray(next)) dice = next;
        const verdict = judgeAnswer(
          rules.decisions,
          state,
          { seat, kind, question },
          next === dice ? 'roll' : next,
          cast,
        );
        if (verdict.refusal === undefined) return verdict.answer;
        this.refusals.push(verdict.refusal);
      }
    });
    const random = { below: () => 6 * (dice[0] - 1) + dice[1] - 1 };
    const log = narrator(hoarding, cast, ({ text }) => this.lines.push(text));
    rules.playTurn(state, { random, ask, log, reveal() {}, step() {} });
    expect(script).toEqual([]);
    expect(rules.audit(state)).toEqual([]);
    return this;
  }

  /** Plays a turn of this player's, whoever is next. */
  turnOf(player, ...script) {
    this.state.current = player.seat;
    return this.turn(...script);
  }

  /** Why the menu refuses this answer from the player. */
  refusalOf(player, answer) {
    const open = { seat: player.seat, kind: 'menu', question: null };
    return judgeAnswer(rules.decisions, this.state, open, answer, this.cast).refusal;
  }

  get cash() {
    return this.state.players.map(({ cash }) => cash);
  }

  get view() {
    return rules.view(this.state, undefined);
  }

  get outcome() {
    return rules.outcome(this.state);
  }
}
