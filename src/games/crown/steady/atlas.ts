import { onceEach } from '../../../engine/once-each.ts';
import { TRAIT } from '../ability.ts';
import type { Book, Card, Effect, Foe, Space } from '../model.ts';
import { fightOdds } from '../odds.ts';
import { findNeighbours, walksFrom } from '../region.ts';

import { Digest } from './digest.ts';
import type { Trial } from './trials.ts';

export const FAR = 60;
export const HIGHEST_SCORE = 40;
const SWEEPS = 25;

/** Whether any of the effects, however deep, passes the test. */
function someEffect(effects: readonly Effect[], test: (effect: Effect) => boolean): boolean {
  return effects.some(
    (effect) =>
      test(effect) ||
      [effect.next, effect.otherwise, ...new Set(effect.rows), ...effect.options.map((option) => option.effects)].some(
        (inner) => someEffect(inner, test),
      ),
  );
}

/** What the deck's enemies of one kind mean to a character with each score, for each card drawn. */
interface Menace {
  readonly trophy: Float64Array;
  readonly risk: Float64Array;
}

/** What the steady bot works out once about a board and a deck. */
export class Atlas {
  /** Each way through the sheltered regions, from a lock to the Throne. */
  readonly approaches: (readonly Space[])[] = [];
  /** By region: what guards the way out of it. */
  readonly guards: readonly (Foe | undefined)[];
  readonly locks: readonly Space[];
  readonly keysmiths: readonly Space[];
  /** Where a raft, or the means to build one, is sold, and at what least price. */
  readonly boatyards: readonly Space[];
  readonly boatPrice: number;

  readonly healers: readonly Space[];
  readonly needsKey: boolean;
  /** By kind of card: whether it is a Key, or hands one over. */
  readonly yieldsKey: readonly boolean[];
  readonly battles: Menace;
  readonly hauntings: Menace;
  /** The part of the deck that is not enemies. */
  readonly peacefulShare: number;
  /** By effect. */
  readonly digests: readonly (Digest | undefined)[];
  /** For each approach, by `trialKey`. */
  readonly trials = new Map<unknown, readonly Trial[]>();
  private readonly fieldsBySpace: (Float64Array | undefined)[];
  private readonly fields = new Map<object, Float64Array>();
  private readonly shores = new Map<object, readonly Space[]>();

  constructor(readonly book: Book) {
    const { spaces, cards, cardById } = book;
    const open = spaces.filter(({ region }) => region.open);
    const offering = (test: (effect: Effect) => boolean): Space[] =>
      open.filter((space) => someEffect(space.meet, test));
    const givesKey = ({ verb, word }: Effect): boolean => verb === 'take' && cardById.get(word)?.isKey === true;
    const floats = (card: Card | undefined): boolean =>
      card?.abilities.some(({ traits }) => (traits & TRAIT.buildsRaft) !== 0) || card?.isRaft === true;
    const boats = (effect: Effect): number[] =>
      effect.wares.filter(({ card }) => floats(cardById.get(card))).map(({ price }) => price);
    const ways = open.flatMap(({ crossings }) => crossings);
    this.guards = book.regions.map((region) => ways.find(({ from, guard }) => guard && from.region === region)?.guard);
    this.digests = book.effects.map((effect) =>
      effect.verb === 'roll' && !effect.minus ? new Digest(effect) : undefined,
    );
    this.fieldsBySpace = spaces.map(() => undefined);
    this.locks = ways.filter(({ to }) => !to.region.open).map(({ from }) => from);
    this.keysmiths = open.filter(({ meet }) =>
      meet.some((effect) => givesKey(effect) || someEffect(effect.next, givesKey)),
    );
    this.boatyards = offering((effect) => boats(effect).length > 0);
    this.boatPrice = Math.min(
      ...book.effects.flatMap((effect) =>
        this.boatyards.some(({ meet }) => someEffect(meet, (each) => each === effect)) ? boats(effect) : [],
      ),
    );

    this.healers = offering(({ verb }) => verb === 'heal');
    this.needsKey = spaces.some((space) => space.needsKey);
    const yieldsKey = book.setup.cards.map(() => false);
    for (const card of cardById.values()) yieldsKey[card.kind] = card.isKey || card.meet.some(givesKey);
    this.yieldsKey = yieldsKey;
    for (const { to } of ways) if (!to.region.open) this.explore([to]);
    const deck = cards.filter((card) => !card.fromStock);
    this.battles = this.menace(deck, false);
    this.hauntings = this.menace(deck, true);
    this.peacefulShare = deck.filter((card) => !card.foe).length / Math.max(1, deck.length);
  }

  /** The mean number of turns from each space to a landing on one of these. Pass the same array to reuse the answer. */
  turnsTo(targets: readonly Space[]): Float64Array {
    let field = this.fields.get(targets);
    if (field === undefined) {
      field = this.measure(targets);
      this.fields.set(targets, field);
    }
    return field;
  }

  turnsToSpace(target: Space): Float64Array {
    const field = this.fieldsBySpace[target.index] ?? this.measure([target]);
    this.fieldsBySpace[target.index] = field;
    return field;
  }

  /** The river banks with one of these terrains. */
  banks(terrains: readonly string[]): readonly Space[] {
    const banks =
      this.shores.get(terrains) ??
      this.book.spaces.filter(({ site, opposite }) => opposite.length > 0 && terrains.includes(site.id));
    this.shores.set(terrains, banks);
    return banks;
  }

  private measure(targets: readonly Space[]): Float64Array {
    const open = this.book.spaces.filter(({ region }) => region.open);
    const turns = new Float64Array(this.book.spaces.length).fill(FAR);
    for (const { index } of targets) turns[index] = 0;
    // A lock need only be passed, not landed on.
    const passing = targets === this.locks;
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (const space of open) {
        if (targets.includes(space)) continue;
        let sum = 0;
        for (let die = 1; die <= 6; die++) {
          let best = FAR;
          for (const { to, crossings } of walksFrom(space, 1 << die, false).routes) {
            const turnsThere = to.region.open ? turns[to.index] : passing ? 0 : FAR;
            best = Math.min(best, turnsThere + 0.5 * crossings.length);
          }
          sum += best;
        }
        turns[space.index] = Math.min(FAR, 1 + sum / 6);
      }
    }
    return turns;
  }

  private explore(path: readonly Space[]): void {
    const last = path[path.length - 1];
    if (last.region.pace === 'throne') this.approaches.push(path);
    if (last.region.pace === 'throne' || this.approaches.length > 16) return;
    for (const { space } of findNeighbours(last))
      if (space.depth >= last.depth && !path.includes(space)) this.explore([...path, space]);
  }

  private menace(deck: readonly Card[], psychic: boolean): Menace {
    const menace = { trophy: new Float64Array(HIGHEST_SCORE + 1), risk: new Float64Array(HIGHEST_SCORE + 1) };
    for (const { foe } of deck) {
      for (let score = 0; foe?.psychic === psychic && score <= HIGHEST_SCORE; score++) {
        const { win, lose, outOf } = fightOdds(score - foe.value, 1, 1);
        menace.trophy[score] += (foe.value * win) / outOf / deck.length;
        menace.risk[score] += lose / outOf / deck.length;
      }
    }
    return menace;
  }
}

export const atlasOf: (book: Book) => Atlas = onceEach((book: Book) => new Atlas(book));
