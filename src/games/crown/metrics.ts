import type { Measure, MetricShape, Tally, Watcher } from '../../engine/metrics.ts';
import type { Outcome } from '../../engine/types.ts';
import { bookOf } from './book.ts';
import type { Setup } from './content/entries.ts';
import { gridOf } from './content/grid.ts';
import type { Cause, Crown } from './types.ts';

const CAUSES: Readonly<Record<Cause, string>> = {
  creature: 'A creature',
  rival: 'A rival',
  command: 'The Command',
  space: 'A space',
  card: 'A card',
  spell: 'A spell',
  ability: 'An ability',
  player: 'Conceded',
};

function indexById(items: readonly { readonly id: string }[]): (id: string) => number {
  const indices = new Map(items.map(({ id }, at) => [id, at]));
  return (id) => indices.get(id) ?? 0;
}

/** A win rate among the seats that had to do with each label. Games that nobody won alone are left out. */
class Involvement {
  /** A bit for each seat. */
  private readonly seats: Uint8Array;

  constructor(private readonly tally: Tally) {
    this.seats = new Uint8Array(tally.counts.length);
  }

  note(label: number, seat: number): void {
    this.seats[label] |= 1 << seat;
  }

  settle({ ending, winners }: Outcome): void {
    for (let label = 0; ending === 'won' && label < this.seats.length; label++) {
      for (let seat = 0, bits = this.seats[label]; bits !== 0; seat++, bits >>= 1) {
        if (bits & 1) this.tally.add(label, seat === winners[0] ? 1 : 0);
      }
    }
    this.seats.fill(0);
  }
}

export function metrics(setup: Setup, measure: Measure): Watcher<Crown> {
  const book = bookOf(setup);
  const { characters, spaces, spells, regions } = book;
  const cards = [...book.cardById.values()].sort((a, b) => a.kind - b.kind);
  const names = (items: readonly { readonly name: string }[]): string[] => items.map(({ name }) => name);
  const tally = (key: string, title: string, shape: MetricShape, labels: readonly string[]): Tally =>
    measure(key, { title, shape, labels });
  const onBoard = (key: string, title: string): Tally =>
    measure(key, {
      title,
      shape: 'share',
      labels: spaces.map(({ id, name }) => `${name} (${id})`),
      places: gridOf(setup).places,
    });
  const [cardAt, spellAt, spaceAt, characterAt] = [cards, spells, spaces, characters].map(indexById);
  const causes = Object.keys(CAUSES);
  const inborn = characters.flatMap(({ name, abilities }) =>
    abilities.map(({ index, source }) => ({ index, name: `${name}: ${source.name}` })),
  );
  const helpful = cards.filter((card) => card.abilities.length > 0);
  const helperOf = new Map(helpful.flatMap((card, at) => card.abilities.map(({ index }) => [index, at])));

  const title = 'Win rate by first character';
  const characterWins = new Involvement(
    measure('characters', { title, shape: 'rate', labels: names(characters), fairness: true }),
  );
  const deaths = tally('deaths', 'Deaths by cause', 'share', Object.values(CAUSES));
  const characterDeaths = tally('characterDeaths', 'Deaths a game, by character', 'perGame', names(characters));
  const rings = measure('rings', {
    title: 'Own turns taken to first reach each region',
    shape: 'mean',
    labels: names(regions.slice(1)),
    unit: 'turns',
  });
  const [landings, deathPlaces] = [
    onBoard('landings', 'Where moves end'),
    onBoard('deathPlaces', 'Where characters die'),
  ];
  const cardsMet = tally('cards', 'Times a game that each card is met or taken', 'perGame', names(cards));
  const cardHelp = tally('cardAbilities', 'Times a game that each held card acts', 'perGame', names(helpful));
  const cardWins = new Involvement(
    tally('cardWins', 'Win rate of those who met or held each card', 'rate', names(cards)),
  );
  const casts = tally('spells', 'Times a game that each spell is cast', 'perGame', names(spells));
  const spellWins = new Involvement(tally('spellWins', 'Win rate of those who cast each spell', 'rate', names(spells)));
  const abilities = tally('abilities', "Times a game that each character's ability acts", 'perGame', names(inborn));

  const turns = new Int32Array(setup.players);
  const reached = new Int32Array(setup.players);
  const meet = ({ seat, card }: { seat: number; card: string }): void => {
    cardsMet.add(cardAt(card));
    cardWins.note(cardAt(card), seat);
  };
  return {
    on: {
      turn: ({ seat }) => void turns[seat]++,
      entered: ({ seat, character }) => void (turns[seat] === 0 && characterWins.note(characterAt(character), seat)),
      moved({ seat, to }) {
        const { index, region } = spaces[spaceAt(to)];
        landings.add(index);
        if (region.index > 0 && (reached[seat] & (1 << region.index)) === 0) rings.add(region.index - 1, turns[seat]);
        reached[seat] |= 1 << region.index;
      },
      met: meet,
      took: meet,
      cast({ caster, spell }) {
        if (spell === null) return;
        casts.add(spellAt(spell));
        spellWins.note(spellAt(spell), caster);
      },
      // Characters are compiled first, so their abilities have the lowest numbers.
      acted: ({ ability }) =>
        ability < inborn.length ? abilities.add(ability) : cardHelp.add(helperOf.get(ability) ?? 0),
      died({ character, space, cause }) {
        deaths.add(causes.indexOf(cause));
        characterDeaths.add(characterAt(character));
        deathPlaces.add(spaceAt(space));
      },
    },
    start(game) {
      // A game may be taken up part-way.
      turns.fill(Math.max(0, game.round - 1));
      for (const { seat, status, character, space } of game.heroes) {
        reached[seat] = status === 'playing' ? (2 << space.region.index) - 1 : 0;
        if (status === 'playing') characterWins.note(character.index, seat);
      }
    },
    end(_game, outcome) {
      for (const involvement of [characterWins, cardWins, spellWins]) involvement.settle(outcome);
    },
  };
}
