import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { run, scratchFolder } from '../cli/testing/run.ts';
import { results, startCommand } from '../cli/testing/running.ts';

const PIG = ['--game', resolve('examples/pig.js'), '--set', 'goal=30', '--seed', '6', '--games', '6', '--json'];

/** Seats a bot with this source against `steady`. */
function withBot(file, source, parameters = '') {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, file), source, { mode: 0o755 });
  return run(['simulate', ...PIG, '--workers', '1', '--seats', `steady,./${file}${parameters}`], { cwd });
}

/** A program that runs `body` on each line of its input. */
const program = (body) => `#!/usr/bin/env node
const say = (message) => console.log(JSON.stringify(message));
let first;
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const heard = JSON.parse(line);
  first ??= heard;
  ${body}
});`;

function expectSteadyPlay(output) {
  const { turns, length } = results(run(['simulate', ...PIG]));
  expect(results(output)).toMatchObject({ turns, length });
}

it("a module that decides from its view plays as the game's own bot does, and its logs stay out of the results", () => {
  const output = withBot(
    'bot.mjs',
    `export default async ({ view, seat, setup }) => {
      console.log('thinking');
      return view.pot < 20 && view.scores[seat] + view.pot < setup.settings.goal;
    };`,
  );
  expectSteadyPlay(output);
  expect(output.stderr).toContain('thinking');
});

it('a program is sent the setup once, and may play a copy forward before it answers', () => {
  const body = `if ('usual' in heard) {
      if (heard !== first && heard.setup) process.exit(3);
      first.usual = heard.usual;
      say({ playOut: false, turns: 1 });
    } else say({ answer: heard.turns === 1 && heard.view.pot === 0 && first.setup.players === 2 ? first.usual : 'no' });`;
  expectSteadyPlay(withBot('bot', program(body)));
});

it.each([
  ['answers illegally', 'bot.mjs', 'export default () => "maybe";', 'answered "maybe" to a "again" decision'],
  ['returns nothing', 'bot.mjs', 'export default () => {};', 'answered nothing'],
  ['throws', 'bot.mjs', '\nexport default ({ nope }) => nope.x;', /crashed: TypeError.*\(bot.mjs, line 2\)/],
  ['cheats in a copy', 'bot.mjs', 'export default ({ playOut }) => playOut(7);', 'illegal answer in a copy'],
  ['exits', 'bot', program('process.exit(3);'), 'ended with status 3'],
  ['prints something else', 'bot', program('console.log("hello");'), 'printed "hello"'],
  ['floods its output', 'bot', program('process.stdout.write("x".repeat(3e6));'), 'more than a megabyte'],
])('a bot that %s is reported with the seed and turn', (_name, file, source, message) => {
  const { status, stdout, stderr } = withBot(file, source, ':seconds=100');
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/In turn \d+ of game 0 with seed 6, the bot in seat 2/);
  expect(stderr).toMatch(message);
});

it.each([
  ['bot', program('')],
  ['bot.mjs', 'export default () => new Promise(() => {});'],
  ['loop.mjs', 'export default () => { for (;;); };'],
  ['async-loop.mjs', 'export default async () => { await null; for (;;); };'],
  ['loading-loop.mjs', 'for (;;);'],
])('%s runs out of time if it never answers', (file, source) => {
  expect(withBot(file, source, ':seconds=0.2').stderr).toContain('gave no answer within 0.2 s');
});

it.each([
  ['export const bot = 1;', 'exports no bot'],
  ['export default (;', 'does not load: SyntaxError'],
])('the module %s is refused', (source, message) => {
  expect(withBot('bot.mjs', source)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

it('Ctrl-C stops a bot that loops for ever', async () => {
  const bot = join(scratchFolder(), 'bot.mjs');
  writeFileSync(
    bot,
    'import { writeSync } from "node:fs"; export default () => { writeSync(2, "looping"); for (;;); };',
  );
  const { child, ended, says } = startCommand(['simulate', ...PIG, '--seats', `${bot}:seconds=100,steady`]);
  await says('looping');
  child.kill('SIGINT');
  expect((await ended).status).toBe(130);
});
