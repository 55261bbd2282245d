import { onceEach } from '../../../engine/once-each.ts';
import { appliesAt, TRAIT } from '../ability.ts';
import type { Book, Card, Effect, Foe, Space } from '../book-model.ts';
import { NONE } from '../lists.ts';
import { findNeighbours, walksFrom } from '../region.ts';
import { everyEffect, Lore } from './lore.ts';
import { Subjects } from './subjects.ts';
import { Trials } from './trials.ts';

export const FAR = 60;
const SWEEPS = 25;

/** Spaces of which any will do, and once measured the mean number of turns to one from each space. */
export interface Targets {
  readonly spaces: readonly Space[];
  turns: Float64Array | undefined;
}

const targetsOf = (spaces: readonly Space[]): Targets => ({ spaces, turns: undefined });

/** What the steady bot works out once about a board. */
export class Atlas {
  readonly subjects: Subjects;
  readonly trials: Trials;
  /** By region: what guards the way out of it. */
  readonly guards: readonly (Foe | undefined)[];
  readonly locks: Targets;
  readonly healers: Targets;
  readonly keysmiths: readonly Space[];
  /** Where a raft, or the means to build one, is sold, and at what least price. */
  readonly boatyards: Targets;
  readonly boatPrice: number;
  /** By ability: the river banks at which it builds rafts. */
  readonly banks: readonly Targets[];
  readonly needsKey: boolean;
  /** The cards that are Keys, or hand one over. */
  readonly keyCards: readonly Card[];
  private readonly bySpace: readonly Targets[];

  constructor(readonly lore: Lore) {
    const { spaces, cardById, regions, abilities, cards } = lore.book;
    const open = spaces.filter(({ region }) => region.open);
    const givesKey = ({ verb, word }: Effect): boolean => verb === 'take' && cardById.get(word)?.isKey === true;
    const boatPrices = ({ meet }: Space): number[] =>
      everyEffect(meet)
        .flatMap(({ wares }) => wares)
        .filter(({ card }) => lore.ratings[cardById.get(card)?.kind ?? -1]?.isBoat)
        .map(({ price }) => price);
    const ways = open.flatMap(({ crossings }) => crossings);
    this.guards = regions.map((region) => ways.find(({ from, guard }) => guard && from.region === region)?.guard);
    this.bySpace = spaces.map((space) => targetsOf([space]));
    this.locks = targetsOf(ways.filter(({ to }) => !to.region.open).map(({ from }) => from));
    this.healers = targetsOf(open.filter(({ meet }) => everyEffect(meet).some(({ verb }) => verb === 'heal')));
    this.keysmiths = open.filter(({ meet }) =>
      meet.some((effect) => [effect, ...everyEffect(effect.next)].some(givesKey)),
    );
    this.boatyards = targetsOf(open.filter((space) => boatPrices(space).length > 0));
    this.boatPrice = Math.min(...open.flatMap(boatPrices));
    const shores = open.filter(({ opposite }) => opposite.length > 0);
    this.banks = abilities.map((ability) =>
      targetsOf(ability.traits & TRAIT.buildsRaft ? shores.filter(({ site }) => appliesAt(ability, site)) : NONE),
    );
    this.needsKey = spaces.some((space) => space.needsKey);
    this.keyCards = cards.filter((card) => card.isKey || card.meet.some(givesKey));
    const approaches: (readonly Space[])[] = [];
    for (const { to } of ways) if (!to.region.open) explore([to], approaches);
    this.trials = new Trials(lore, approaches);
    this.subjects = new Subjects(lore);
  }

  turnsTo(targets: Targets): Float64Array {
    targets.turns ??= this.measure(targets);
    return targets.turns;
  }

  turnsToSpace({ index }: Space): Float64Array {
    return this.turnsTo(this.bySpace[index]);
  }

  private measure(targets: Targets): Float64Array {
    const { spaces } = this.lore.book;
    const others = spaces.filter((space) => space.region.open && !targets.spaces.includes(space));
    const turns = new Float64Array(spaces.length).fill(FAR);
    for (const { index } of targets.spaces) turns[index] = 0;
    // A lock need only be passed, not landed on.
    const beyond = targets === this.locks ? 0 : FAR;
    for (let sweep = 0; sweep < SWEEPS; sweep++)
      for (const space of others) turns[space.index] = turnsFrom(space, turns, beyond);
    return turns;
  }
}

/** Adds the ways on from this path to the Throne. */
function explore(path: readonly Space[], into: (readonly Space[])[]): void {
  const last = path[path.length - 1];
  if (last.region.pace === 'throne') into.push(path);
  if (last.region.pace === 'throne' || into.length > 16) return;
  for (const { space } of findNeighbours(last))
    if (space.depth >= last.depth && !path.includes(space)) explore([...path, space], into);
}

/** One roll, and then the turns from the best space that it reaches. `beyond` is for those past a lock. */
function turnsFrom(space: Space, turns: Float64Array, beyond: number): number {
  let sum = 0;
  for (let die = 1; die <= 6; die++) {
    const { routes } = walksFrom(space, 1 << die, false);
    let best = FAR;
    for (let at = 0; at < routes.length; at++) {
      const { to, crossings } = routes[at];
      best = Math.min(best, (to.region.open ? turns[to.index] : beyond) + 0.5 * crossings.length);
    }
    sum += best;
  }
  return Math.min(FAR, 1 + sum / 6);
}

export const atlasOf: (book: Book) => Atlas = onceEach((book: Book) => new Atlas(new Lore(book)));
