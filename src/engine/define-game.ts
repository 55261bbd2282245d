import * as z from 'zod';
import type { Game, Rules } from './game.ts';
import { isRecord } from './json.ts';
import type { BaseSetup, GameTypes } from './types.ts';

const NEEDED = ['start', 'playTurn', 'outcome', 'standing'] as const;
type Needed = (typeof NEEDED)[number];

/** A game whose state is plain JSON. Whatever a `Game` or its `Rules` has may be given; the rest has a default. */
export interface GameDefinition<G extends GameTypes>
  extends Pick<Game<G>, 'id' | 'title'>,
    Partial<Omit<Game<G>, 'id' | 'title' | 'rules' | 'setups'>>,
    Pick<Rules<G>, Needed>,
    Partial<Omit<Rules<G>, Needed>> {
  /** A game starts with the fewest unless told otherwise. */
  readonly players: { readonly min: number; readonly max: number };
  /** Flat, with a default and a description on every key. */
  readonly settings?: z.ZodObject;
}

// Several times as fast as `structuredClone`, which tells in a search.
function copy<T>(value: T): T {
  if (!isRecord(value)) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const copied: Record<string, unknown> = { ...value };
  for (const key in copied) copied[key] = copy(copied[key]);
  return copied as T;
}

/** Fills in all that a small game need not say. Without `view` and `redeal`, every seat sees the whole state. */
export function defineGame<G extends GameTypes = GameTypes>(definition: GameDefinition<G>): Game<G> {
  const { id, title, players, bots = {} } = definition;
  const settings: z.ZodObject = definition.settings ?? z.object({});
  const missing = (['id', 'title', 'players', ...NEEDED] as const).filter((key) => definition[key] === undefined);
  if (missing.length > 0) throw new Error(`The game has no ${missing.join(', ')}.`);
  if ((definition.view === undefined) !== (definition.redeal === undefined)) {
    throw new Error('A game that hides things needs both view and redeal, or bots would see them.');
  }
  const standard: BaseSetup = { players: players.min, settings: settings.parse({}) };
  return {
    id,
    title,
    summary: definition.summary ?? title,
    help: definition.help ?? [],
    version: definition.version ?? 1,
    turnName: definition.turnName ?? 'turn',
    maxTurns: definition.maxTurns ?? 10_000,
    hiddenHands: definition.hiddenHands ?? definition.view !== undefined,
    rules: {
      start: definition.start,
      playTurn: definition.playTurn,
      outcome: definition.outcome,
      standing: definition.standing,
      decisions: definition.decisions ?? ({} as Rules<G>['decisions']),
      view: definition.view ?? copy,
      redeal: definition.redeal ?? (() => {}),
      save: definition.save ?? copy,
      restore: definition.restore ?? ((_setup, snapshot) => copy(snapshot)),
      snapshot: definition.snapshot ?? z.unknown(),
      audit: definition.audit ?? (() => []),
    },
    setups: {
      schema: z.object({ players: z.int().min(players.min).max(players.max), settings }) as z.ZodType<BaseSetup>,
      settings,
      players,
      presets: { standard: { summary: 'Every setting at its default', load: () => standard } },
      defaultPreset: 'standard',
    },
    bots,
    defaultBot: definition.defaultBot ?? (() => Object.keys(bots)[0] ?? 'random'),
    foresight: definition.foresight,
    narration: definition.narration ?? ({} as Game<G>['narration']),
    layout: definition.layout ?? ((view) => [{ type: 'lines', lines: [[JSON.stringify(view)]] }]),
    metrics: definition.metrics ?? (() => ({ on: {} })),
  };
}
