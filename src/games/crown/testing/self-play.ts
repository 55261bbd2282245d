// From the bundle, which plays several times as fast as the source does under the test runner.
import { chooseSetup, createBot, crown, DirectTable, SeededRandom, Tally } from 'parlor';

const { rules } = crown;

/** Plays the games, with the invariants checked after every turn, and returns the wins, faults and what never acted. */
export function selfPlay(request, seats, games, { audits = true, idle = undefined } = {}) {
  const setup = chooseSetup(crown, { ...request, players: seats.length });
  const random = SeededRandom.from(0);
  const tallies = new Map();
  const measured = crown.metrics(
    setup,
    (key, { labels }) => tallies.set(key, { labels, tally: new Tally(labels.length) }).get(key).tally,
  );
  const result = { faults: new Set(), wins: seats.map(() => 0), finished: 0 };
  let game = rules.start(setup, random);
  let out = [];
  const on = {
    ...measured.on,
    moved(event) {
      measured.on.moved(event);
      if (game.book.spaceById.get(event.to).needsKey && !game.heroes[event.seat].hasKey)
        result.faults.add('entered without a Key');
    },
    died(event) {
      measured.on.died(event);
      if (event.final) out.push(event.seat);
    },
    entered: ({ seat }) => out.includes(seat) && result.faults.add('came back from a final death'),
  };
  const turn = () => {
    if (audits) for (const fault of rules.audit(game)) result.faults.add(fault);
  };
  const table = new DirectTable(
    rules,
    seats.map((spec) => createBot(crown, setup, spec, random)),
    random,
    { on, turn },
  );
  for (let number = 0; number < games; number++) {
    random.reseed(seats.length, number, 0);
    game = rules.start(setup, random);
    out = [];
    const { ending, winners } = table.play(game, crown.maxTurns);
    if (ending !== 'unfinished') result.finished++;
    else if (table.turns < crown.maxTurns) result.faults.add('a turn ran away');
    if (ending === 'won') result.wins[winners[0]]++;
  }
  const unused = ['cards', 'spells', 'abilities'].flatMap((key) =>
    tallies.get(key).labels.filter((_, at) => tallies.get(key).tally.sums[at] === 0),
  );
  return { ...result, faults: [...result.faults], idle: unused.filter((label) => idle?.includes(label) ?? true) };
}

/** So many games in all, over 2 to 6 players. One table in ten seats a `random` bot, which tries what `steady` would not. */
export function selfPlayAtEveryTable(preset, games) {
  const faults = [];
  let idle: string[] | undefined;
  for (let players = 2; players <= 6; players++) {
    const steady = Array(players).fill('steady');
    for (const [seats, share] of [
      [steady, 0.9],
      [steady.with(0, 'random'), 0.1],
    ]) {
      const played = selfPlay({ preset }, seats, Math.round((share * games) / 5), { idle });
      faults.push(...played.faults);
      idle = played.idle;
    }
  }
  return { faults, idle };
}
