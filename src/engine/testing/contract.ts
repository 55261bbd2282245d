import { describe, expect, it } from 'vitest';
import { botKinds, createBot } from '../bot.ts';
import { judgeAnswer } from '../decision.ts';
import { DirectTable } from '../direct-table.ts';
import type { Game } from '../game.ts';
import type { LogLine } from '../history.ts';
import { textOf } from '../layout.ts';
import { Match } from '../match.ts';
import { Tally } from '../metrics.ts';
import { narrator } from '../narrator.ts';
import { Playout } from '../playout.ts';
import { SeededRandom, STREAMS } from '../random.ts';
import { Replay } from '../replay.ts';
import { readSave } from '../save.ts';
import { describeSettings } from '../settings.ts';
import { chooseSetup, writeSetup } from '../setup.ts';
import type { GameTypes } from '../types.ts';

export interface ContractEffort {
  readonly seeds: number;
  readonly turns: number;
}

const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));
const BROKEN_TEXT = /undefined|NaN|\[object /;

/** The promises that every game keeps, whatever its setup, tried on seeded play by each of its bots. */
export function describeContract<G extends GameTypes>(
  name: string,
  game: Game<G>,
  setup: G['setup'],
  { seeds, turns }: ContractEffort = { seeds: 3, turns: 120 },
): void {
  const { rules } = game;
  const botNames = Object.keys(botKinds(game));
  const everySeat = Array.from({ length: setup.players }, (_, seat) => seat);
  const specsFor = (seed: number): string[] => everySeat.map((seat) => botNames[(seat + seed) % botNames.length]);
  const eachSeed = (check: (seed: number) => void) => (): void => {
    for (let seed = 1; seed <= seeds; seed++) check(seed);
  };

  /** Plays a match that pauses at every decision, and shows it to `visit` there and between turns. */
  function playPaused(seed: number, visit: (match: Match<G>) => void, onLine?: (line: LogLine<G>) => void): Match<G> {
    const random = SeededRandom.from(seed, 0, STREAMS.bots);
    const bots = specsFor(seed).map((spec) => createBot(game, setup, spec, random));
    const match = Match.start(game, setup, { seed, seats: everySeat.map((seat) => ({ name: `P${seat}` })), onLine });
    while (match.outcome === undefined && match.turn < turns) {
      visit(match);
      const open = match.pending;
      if (open === undefined) match.advance();
      else {
        const answer = bots[open.seat][open.kind](match.state, open.seat, open.question);
        expect(match.answer(open.seat, throughJson(answer)), `${open.kind}: ${JSON.stringify(answer)}`).toBeUndefined();
      }
    }
    return match;
  }

  describe(`the game contract: ${name}`, () => {
    it(
      'paused and direct play agree',
      eachSeed((seed) => {
        const paused: unknown[] = [];
        const match = playPaused(
          seed,
          () => {},
          ({ event, onlyFor }) => event && paused.push([event, onlyFor]),
        );
        const direct: unknown[] = [];
        const on = narrator(game, match.cast, ({ event, onlyFor }) => direct.push(throughJson([event, onlyFor])));
        const random = SeededRandom.from(seed);
        const botRandom = SeededRandom.from(seed, 0, STREAMS.bots);
        const bots = specsFor(seed).map((spec) => createBot(game, setup, spec, botRandom));
        const state = rules.start(setup, random);
        new DirectTable(rules, bots, random, { on }).play(state, turns);
        expect(throughJson(paused)).toEqual(direct);
        expect(rules.save(match.state)).toEqual(rules.save(state));
      }),
    );

    it(
      'listening changes nothing',
      eachSeed((seed) => {
        const seats = specsFor(seed).map((bot) => ({ name: bot, bot }));
        const watcher = game.metrics(setup, (_key, { labels }) => new Tally(labels.length));
        const [heard, unheard] = [{ watcher }, { quiet: true }].map((options) => {
          const match = Match.start(game, setup, { seed, seats, ...options });
          while (match.ready && match.turn < turns) match.advance();
          return match.position();
        });
        expect(heard).toEqual(unheard);
      }),
    );

    it(
      'saving and loading at any decision changes nothing',
      eachSeed((seed) => {
        let visits = 0;
        playPaused(seed, (match) => {
          // Checking a whole save is slow, so most are trusted.
          const save = visits++ % 25 === 0 ? readSave(game, throughJson(match.save())) : match.save();
          const loaded = Match.resume(game, { ...save, checkpoint: throughJson(save.checkpoint) });
          const seat = match.pending?.seat;
          expect(loaded.position()).toEqual(match.position());
          expect(throughJson(loaded.frame(seat))).toEqual({ ...throughJson(match.frame(seat)), canUndo: false });
        });
      }),
    );

    it(
      'a replay shows each turn as it was played',
      eachSeed((seed) => {
        const views: unknown[] = [];
        const match = playPaused(seed, (at) => at.pending || views.push(at.frame(undefined).view));
        const replay = new Replay(game, readSave(game, throughJson(match.save())));
        for (const turn of [...views.keys(), views.length >> 1, 0]) expect(replay.seek(turn).view).toEqual(views[turn]);
        expect(replay.exact).toBe(true);
      }),
    );

    it(
      "a redeal changes neither a seat's view and choices nor any bot's answer, which is legal",
      eachSeed((seed) => {
        const shuffler = SeededRandom.from(seed, 0, STREAMS.search);
        const botRandom = SeededRandom.from(seed);
        const bots = botNames.map((spec) => createBot(game, setup, spec, botRandom));
        playPaused(seed, (match) => {
          const copy = Match.resume(game, match.save());
          const open = copy.pending;
          const seen = (): string => {
            botRandom.reseed(seed, match.turn, STREAMS.bots);
            const answers = open
              ? bots.map((bot) => throughJson(bot[open.kind](copy.state, open.seat, open.question)))
              : [];
            for (const answer of answers) {
              const verdict = open && judgeAnswer(rules.decisions, copy.state, open, answer, copy.cast);
              expect(verdict?.refusal, `${open?.kind}: ${JSON.stringify(answer)}`).toBeUndefined();
            }
            return JSON.stringify([copy.frame(open?.seat), answers]);
          };
          const before = seen();
          rules.redeal(copy.state, open?.seat, shuffler);
          expect(seen()).toBe(before);
        });
      }),
    );

    it(
      'the invariants hold, also when play goes on from a redeal at any decision',
      eachSeed((seed) => {
        const random = SeededRandom.from(seed, 0, STREAMS.search);
        const bots = specsFor(seed).map((spec) => createBot(game, setup, spec, random));
        const playout = new Playout(rules, setup, bots, random);
        const last = playPaused(seed, (match) => {
          if (match.pending === undefined) expect(rules.audit(match.state)).toEqual([]);
          expect(rules.audit(playout.from(match.position(), 4).state)).toEqual([]);
          for (const seat of everySeat) expect(rules.standing(match.state, seat)).toBeGreaterThanOrEqual(0);
        });
        expect(rules.audit(last.state)).toEqual([]);
      }),
    );

    it.runIf(rules.copy)(
      'a copy equals its original, which stays as it was while the copy is played on',
      eachSeed((seed) => {
        const random = SeededRandom.from(seed, 0, STREAMS.search);
        const bots = specsFor(seed).map((spec) => createBot(game, setup, spec, random));
        const table = new DirectTable(rules, bots, random);
        playPaused(seed, (match) => {
          if (match.pending || match.turn % 10 !== 0) return;
          const restored = (): G['state'] => rules.restore(setup, rules.save(match.state));
          const original = restored();
          const copy = rules.copy?.(original);
          expect(copy).toEqual(original);
          table.play(copy, 10);
          expect(original).toEqual(restored());
        });
      }),
    );

    it(
      'every event, choice and board is put into words',
      eachSeed((seed) => {
        const texts: string[] = [];
        playPaused(
          seed,
          (match) => {
            const { view, prompt } = match.frame(match.pending?.seat);
            if (prompt)
              texts.push(prompt.offer.prompt, ...prompt.offer.choices.map((c) => `${c.label}${c.detail ?? ''}`));
            const lines = game.layout(view, match.cast).flatMap((panel) => {
              if (panel.type === 'lines') return panel.lines;
              return panel.type === 'table' ? panel.rows.flat() : panel.cells.flatMap((cell) => cell.lines);
            });
            texts.push(lines.map(textOf).join('\n'));
          },
          ({ text }) => texts.push(text),
        );
        expect(texts.filter((text) => text === '' || BROKEN_TEXT.test(text))).toEqual([]);
      }),
    );

    it('the setup survives JSON and its own files, and describes its settings', () => {
      expect(game.setups.schema.parse(throughJson(setup))).toEqual(setup);
      expect(chooseSetup(game, { files: writeSetup(game, setup), players: setup.players })).toEqual(setup);
      const settings = describeSettings(game.setups.settings);
      expect(settings.map(({ key }) => key).sort()).toEqual(Object.keys(setup.settings).sort());
      expect(settings.filter(({ description }) => description === '')).toEqual([]);
    });
  });
}
