import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { batchFor, InputError, runnerFor, simulate, summaryJson, tournament, war } from 'parlor';
import { expect, it } from 'vitest';
import pig from '../examples/pig.js';
import { run, scratchFolder } from './cli/testing/run.ts';
import { results } from './cli/testing/running.ts';

function codeIn(page, language) {
  const blocks = readFileSync(`docs/${page}.md`, 'utf8').matchAll(
    new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'),
  );
  return [...blocks].map(([, code]) => code);
}

/** A project that has installed Parlor. */
function project() {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/parlor'));
  cpSync('examples/pig.js', join(cwd, 'pig.js'));
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  return cwd;
}

it('the library gives the results that the command does', async () => {
  const summary = await simulate(war, { players: 3, set: { decks: 1 }, games: 3000, seed: 3, detail: true });
  const command = 'simulate war --players 3 --decks 1 --games 3000 --seed 3 --detail --json';
  expect(results(run(command.split(' ')))).toMatchObject(JSON.parse(JSON.stringify(summaryJson(summary))));
});

it("a user's game gives the same results here as on threads", async () => {
  const options = { bots: ['steady', 'random', 'steady:hold=25'], games: 600, seed: 1 };
  expect(await tournament(pig, options)).toEqual(await tournament(pig, { ...options, module: 'examples/pig.js' }));
});

it('one runner plays overlapping batches', async () => {
  const runner = await runnerFor(war, { workers: 2 });
  const batches = [1, 2, 1].map((seed) => batchFor(war, { players: 2, set: { decks: 1 }, games: 2500, seed }));
  const [first, second, again] = await Promise.all(batches.map((batch) => runner.run(batch)));
  await runner.close();
  expect(again).toEqual(first);
  expect(second).not.toEqual(first);
});

it.each([
  { games: 0 },
  { seed: 1.5 },
  { workers: 0 },
  { bots: ['nobody', 'random'] },
  { bots: ['random'], players: 2 },
])('the options %j are refused', (options) => expect(simulate(war, options)).rejects.toThrow(InputError));

it("the tutorial's code is the example, in under 100 lines", () => {
  const example = readFileSync('examples/pig.js', 'utf8');
  expect(codeIn('tutorial', 'js').join('\n')).toBe(example);
  expect(example.split('\n').length).toBeLessThan(100);
});

it("the tutorial's commands run in a folder that holds nothing but the game", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'pig.mjs'), codeIn('tutorial', 'js').join('\n'));
  const commands = codeIn('tutorial', 'sh').flatMap((block) => block.trim().split('\n'));
  expect(commands.length).toBeGreaterThan(3);
  for (const command of commands) {
    const { status, stdout, stderr } = run(command.split(' ').slice(1), { cwd, input: '2\n'.repeat(500) });
    expect([status, stdout === ''], `${command}\n${stderr}`).toEqual([0, false]);
  }
});

it("the library page's examples run, and check against the built types", () => {
  const cwd = project();
  const files = codeIn('library', 'js').map((code, at) => {
    writeFileSync(join(cwd, `${at}.js`), code);
    expect(execFileSync(process.execPath, [`${at}.js`], { cwd, encoding: 'utf8' })).not.toBe('');
    return `${at}.js`;
  });
  expect(files.length).toBeGreaterThan(2);
  const wrong = "import { simulate, war } from 'parlor';\n// @ts-expect-error\nsimulate(war, { games: 'many' });";
  writeFileSync(join(cwd, 'wrong.ts'), wrong);
  const flags = '--noEmit --strict --checkJs --module nodenext --target es2023'.split(' ');
  const tsc = [resolve('node_modules/typescript/bin/tsc'), ...flags, ...files, 'wrong.ts'];
  expect(spawnSync(process.execPath, tsc, { cwd, encoding: 'utf8' })).toMatchObject({ stdout: '', status: 0 });
});

it('a game of your own is tried out before it is simulated', async () => {
  const slipping = { ...pig, rules: { ...pig.rules, outcome: () => 'nobody' } };
  await expect(simulate(slipping, { games: 10 })).rejects.toThrow('pig: The outcome is "nobody"');
});
