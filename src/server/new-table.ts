import { InputError, quote } from '../engine/problems.ts';
import { SeededRandom } from '../engine/random.ts';
import { checked } from '../engine/settings.ts';
import { changeSetup, chooseSetup } from '../engine/setup.ts';
import type { MadeTable } from '../protocol/messages.ts';
import { newTableSchema } from '../protocol/requests.ts';
import type { Archive } from './archive.ts';
import { shippedBot } from './bots.ts';
import type { Limits } from './limits.ts';
import type { Chair } from './record.ts';
import { botChair, openChair, sameName } from './seating.ts';
import { hashOf, newToken } from './secrets.ts';

/** Makes a table from a request's unchecked body, or throws an `InputError`. */
export async function makeTable(archive: Archive, limits: Limits, body: unknown): Promise<MadeTable> {
  const { game: id, preset, setup: given, seats, timer, standIn, speed } = checked(newTableSchema, body);
  if (seats.length > limits.seats) {
    throw new InputError({
      cause: `An online table cannot seat ${seats.length}.`,
      mend: `Seat at most ${limits.seats}.`,
    });
  }
  if (preset !== undefined && given !== undefined) {
    throw new InputError({ cause: 'Both a preset and a setup are given.', mend: 'Give one of them.' });
  }
  if (seats.filter(({ name, bot }) => name !== undefined && bot === undefined).length > 1) {
    throw new InputError({ cause: 'Several seats name a person.', mend: 'Name only your own: others name theirs.' });
  }
  const game = await archive.loadGame(id);
  const base = given === undefined ? chooseSetup(game, { preset }) : checked(game.setups.schema, given);
  const setup = changeSetup(game, base, base.players === seats.length ? {} : { players: seats.length });
  const position = JSON.stringify(game.rules.save(game.rules.start(setup, SeededRandom.from(0))));
  if (position.length > limits.positionBytes) {
    throw new InputError({
      cause: 'This game is too large for an online table.',
      mend: 'Make it smaller, or play it locally.',
    });
  }
  const token = newToken();
  const host = hashOf(token);
  const chairs = seats.map(({ name, bot }, seat): Chair => {
    if (bot === undefined) return name === undefined ? openChair(seat) : { name, holder: host };
    return { ...botChair(seats, seat, shippedBot(game, setup, bot, limits)), ...(name && { name }) };
  });
  const twin = chairs.find(({ name }, seat) => chairs.findIndex((other) => sameName(other.name, name)) < seat);
  if (twin) throw new InputError({ cause: `Two seats are called ${quote(twin.name)}.`, mend: 'Rename one.' });
  return { table: await archive.create(game, setup, { host, chairs, timer, standIn, speed }), token };
}
