import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import tables from './fixtures/version-1.json' with { type: 'json' };
import { Client, playOn } from './testing/client.ts';
import { scratchDatabase, serveHere } from './testing/local.ts';

// Never make this database again: it stands for those that users already have.
const VERSION_1 = new URL('fixtures/version-1.db', import.meta.url);

test.each(tables)('a table of $game in a version 1 database opens where it was, and plays on', async (stored) => {
  const database = scratchDatabase();
  copyFileSync(VERSION_1, database);
  const { url } = await serveHere({ database });
  const players = await Promise.all(stored.tokens.map((token) => Client.join(url, stored.table, token)));
  const [{ frame, picture, state }] = players;
  expect([frame.turn, picture.seq, frame.prompt?.kind]).toEqual([stored.turn, stored.seq, stored.asked]);
  expect([state.lines.at(-1).text, state.chat[0].text]).toEqual([stored.lastLine, 'Until tomorrow']);
  await Promise.all(players.map((player) => playOn(player, () => player.frame.turn >= stored.turn + 6)));
  expect(players[1].frame.turn).toBeGreaterThanOrEqual(stored.turn + 6);
});
