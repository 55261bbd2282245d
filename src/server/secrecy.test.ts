import { describe, expect, test } from 'vitest';
import { chooseSetup } from '../engine/setup.ts';
import { bluff } from '../engine/testing/bluff.ts';
import { seesSpellsOf } from '../games/crown/state.ts';
import { loadErased } from '../runners/game-source.ts';
import { hashOf } from './secrets.ts';
import { Client, seatPeople } from './testing/client.ts';
import { serveHere } from './testing/local.ts';

const wire = (value) => JSON.parse(JSON.stringify(value));

/** Plays a whole game an answer at a time, and shows `inspect` the true state and the bytes that each client was sent. */
async function recordGame(game, setup, inspect) {
  const truth = { state: undefined };
  const playTurn = (state, table) => {
    truth.state = state;
    game.rules.playTurn(state, table);
  };
  const { url } = await serveHere({ game: { ...game, rules: { ...game.rules, playTurn } } });
  const { table, players } = await seatPeople(url, { game: game.id, setup, people: 3, timer: 600 });
  const clients = [...players, await Client.join(url, table)];
  const read = clients.map(() => 0);
  for (let step = 0; !players[0].frame.outcome; step++) {
    // What a client is sent on connecting again, and for its charts, counts too.
    const again = step % 50 === 0 ? await Promise.all(clients.map(({ token }) => Client.join(url, table, token))) : [];
    for (const [at, twin] of again.entries()) {
      await twin.must('timeline');
      await twin.close();
      clients[at].past = [...(clients[at].past ?? []), ...twin.received];
    }
    await Promise.race(players.map((player) => player.until(({ frame }) => frame.prompt || frame.outcome)));
    const hints = await Promise.all(clients.map((client) => client.send('hint')));
    const decider = players.findIndex(({ frame }) => frame.prompt);
    for (const [at, client] of clients.entries()) {
      // The setup is the box's contents, the same for all, and says nothing of this game.
      const bytes = client.received.slice(read[at]).join('\n').replaceAll(JSON.stringify(client.state.setup), '');
      read[at] = client.received.length;
      expect(client.frame.view).toEqual(wire(game.rules.view(truth.state, client.picture.seat)));
      inspect({
        state: truth.state,
        client,
        bytes,
        secret: game.rules.decisions[players[decider]?.frame.prompt.kind]?.secret,
      });
    }
    if (decider >= 0) await players[decider].answer(hints[decider].result);
    await Promise.all(clients.map((client) => client.settle()));
  }
  const { seed } = await (await fetch(`${url}/api/tables/${table}/save`)).json();
  for (const client of clients) {
    const all = [...client.received, ...client.past].join('\n');
    const tokens = clients.filter((other) => other !== client).map(({ token }) => token);
    for (const secret of [seed, ...tokens, ...clients.map(({ token }) => hashOf(token))])
      expect(all).not.toContain(secret);
    expect(all).not.toMatch(/"(snapshot|checkpoint|seed|random|botRandom|undoPoints|seqs)":/);
    expect(all.match(/(?<="onlyFor":)\d+/g)?.filter((seat) => Number(seat) !== client.picture.seat) ?? []).toEqual([]);
  }
  return clients;
}

function expectNoOrder(bytes, pile, named = (card) => card) {
  if (pile.length < 8) return;
  for (const top of [pile.slice(0, 8), pile.slice(-8), pile.slice(-8).reverse()]) {
    for (const form of [top, top.map(named)]) expect(bytes).not.toContain(JSON.stringify(form).slice(1, -1));
  }
}

describe('over whole games, no byte sent to a seat or a spectator holds a secret', () => {
  test('in Crown Quest: spells, the order of the decks, tokens or the seed', async () => {
    const crown = await loadErased('crown');
    const base = chooseSetup(crown, { preset: 'quick', set: { rounds: 25, heroes: 'wizard,,' } });
    // Names that no other text can hold by chance.
    const setup = { ...base, spells: base.spells.map((spell) => ({ ...spell, name: `«${spell.id}»` })) };
    const shown = new Set();
    const telling = (type) => (data, cast) => {
      shown.add(data.spell);
      return crown.narration[type](data, cast);
    };
    const game = { ...crown, narration: { ...crown.narration, cast: telling('cast'), forgot: telling('forgot') } };
    const known = new Map();
    let hiddenSpells = 0;
    await recordGame(game, setup, ({ state, client, bytes, secret }) => {
      const { seat, deadline } = client.picture;
      const seen = known.get(client) ?? new Set();
      known.set(client, seen);
      for (const { event } of client.state.lines)
        if (event?.type === 'learned' && event.data.seat === seat) seen.add(event.data.spell);
      for (const hero of state.heroes) {
        if (seesSpellsOf(state.heroes[seat], hero)) for (const { id } of hero.spells) seen.add(id);
      }
      for (const { id } of state.heroes.flatMap(({ spells }) => spells)) {
        if (seen.has(id) || shown.has(id)) continue;
        hiddenSpells++;
        expect(bytes).not.toMatch(new RegExp(`«${id}»|"spells?":[^}]*"${id}"`));
      }
      expectNoOrder(bytes, [...state.deck], (index) => state.book.cards[index].id);
      expectNoOrder(bytes, [...state.spellDeck], (index) => state.book.spells[index].id);
      if (secret && !client.frame.prompt)
        expect([client.frame.waitingFor, deadline, client.frame.canUndo]).toEqual([undefined, undefined, false]);
    });
    expect(hiddenSpells).toBeGreaterThan(0);
  });

  test('in Hoarding: the order of the decks, tokens or the seed', async () => {
    const game = await loadErased('hoarding');
    let decks = 0;
    await recordGame(game, chooseSetup(game, { set: { turnLimit: 60 } }), ({ state, bytes }) => {
      for (const deck of state.decks) expectNoOrder(bytes, [...deck]);
      decks += state.decks.length;
    });
    expect(decks).toBeGreaterThan(0);
  });
});

describe('while a secret decision is open', () => {
  // Ann moves, and then Bob and Cy are each asked in secret.
  const playTurn = (state, { ask }) => {
    ask.move(0, null);
    for (const seat of [1, 2]) ask.block(seat, { die: 6 });
    state.turn++;
  };
  const game = { ...bluff, rules: { ...bluff.rules, playTurn } };

  async function asked(options) {
    const { url } = await serveHere({ game });
    const { table, players } = await seatPeople(url, { game: 'bluff', people: 3, ...options });
    const others = [players[0], await Client.join(url, table)];
    await players[0].answer('roll');
    await Promise.all(
      others.map((other) =>
        other.until(({ frame, table }) => frame.waitingFor === undefined && table.spectators === 1),
      ),
    );
    await players[1].until(({ frame }) => frame.prompt);
    for (const other of others) other.received.length = 0;
    const heard = async () => {
      const replies = await Promise.all(others.map((other) => other.send('hint')));
      for (const { patch, view, lines } of replies) expect(patch ?? view ?? lines).toBeUndefined();
      return others.flatMap(({ received }, at) => received.filter((text) => text !== JSON.stringify(replies[at])));
    };
    return { players, heard };
  }

  test('others are sent nothing when it is answered, and cannot undo to learn of it', async () => {
    const { players, heard } = await asked({ timer: 600 });
    const [ann, bob, cy] = players;
    expect([ann.frame.canUndo, ann.picture.deadline, cy.picture.deadline]).toEqual([false, undefined, undefined]);
    expect(bob.picture.deadline).toBeDefined();
    await bob.answer(false);
    await cy.until(({ frame }) => frame.prompt);
    expect([await heard(), ann.picture.seq, cy.picture.seq]).toEqual([[], 1, 0]);
    expect((await ann.send('undo', { seq: 1 })).refusal).toBe('There is nothing for you to take back.');
  });

  test('its timer runs out without anyone being marked away', async () => {
    const { players } = await asked({});
    const [ann, , cy] = players;
    await ann.must('options', { timer: 1 });
    await cy.until(({ frame }) => frame.prompt);
    await ann.until(({ frame }) => frame.turn === 1);
    expect(ann.received.join()).not.toMatch(/away|"waitingFor":\[[12]/);
  });

  test('a stand-in who sits down does not settle it at once', async () => {
    const { players, heard } = await asked({ speed: 0.25 });
    const [, bob, cy] = players;
    await bob.must('away', { away: true });
    await new Promise((resolve) => setTimeout(resolve, 2000));
    expect([(await heard()).length, cy.frame.prompt]).toEqual([2, undefined]);
  });
});
