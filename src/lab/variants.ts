import type { ZodObject } from 'zod';
import { botKinds, botName, botParameters } from '../engine/bot.ts';
import type { Game } from '../engine/game.ts';
import { findLoosely, InputError, looseKey, quote } from '../engine/problems.ts';
import { hasSetting, type SettingValue, valueAt } from '../engine/settings.ts';
import { type Changes, changeSetup, chooseSetup, pathOf, type SetupRequest } from '../engine/setup.ts';
import type { GameTypes } from '../engine/types.ts';
import { type Batch, defaultBots } from './batch.ts';
import { SEARCH } from './search.ts';

/** A setup and who plays it. */
export type Variant<G extends GameTypes> = Pick<Batch<G>, 'setup' | 'bots'>;

/** What variants are made from. */
export interface Base<G extends GameTypes> {
  readonly setup: G['setup'];
  /** Left out, each variant has the usual bot for its own rules. */
  readonly bots?: readonly string[];
  /** How the setup was chosen, so that another preset can take the same changes. */
  readonly request?: SetupRequest;
  /** Throws an `InputError` for a bot that could not play. */
  checkBot?(setup: G['setup'], spec: string): void;
}

const SEAT = /^seat\s*(\d+)$/i;

/** `seats`, `seat2`, `steady:reserve` and `seat2:reserve` change who plays, and not what. */
export function isBotKey<G extends GameTypes>({ setup }: Base<G>, key: string): boolean {
  return key.includes(':') || ((looseKey(key) === 'seats' || SEAT.test(key)) && !hasSetting(setup.settings, key));
}

function isPresetKey<G extends GameTypes>({ setup }: Base<G>, key: string): boolean {
  return looseKey(key) === 'preset' && !hasSetting(setup.settings, key);
}

function splitParameter(key: string): [who: string, parameter: string | undefined] {
  const colon = key.lastIndexOf(':');
  return colon < 0 ? [key, undefined] : [key.slice(0, colon).trim(), key.slice(colon + 1).trim()];
}

/** The seats whose bots a key changes. */
export function seatsOf(bots: readonly string[], key: string): number[] {
  const [who] = splitParameter(key);
  const number = SEAT.exec(who)?.[1];
  const chosen = (seat: number): boolean =>
    number ? seat + 1 === Number(number) : ['seats', looseKey(botName(bots[seat]))].includes(looseKey(who));
  const seats = [...bots.keys()].filter(chosen);
  if (seats.length > 0) return seats;
  const names = [...new Set(bots.map(botName))].join(', ');
  const mend = `Name a seat from seat1 to seat${bots.length}, or a bot that is seated (${names}).`;
  throw new InputError({ cause: `${quote(who)} is not at the table.`, mend });
}

function withParameter(spec: string, parameter: string, value: SettingValue): string {
  const others = spec.split(':').filter((part, at) => at === 0 || looseKey(part.split('=')[0]) !== looseKey(parameter));
  return [...others, `${parameter}=${value}`].join(':');
}

function seated(bots: readonly string[], players: number): readonly string[] {
  if (bots.length === players) return bots;
  if (new Set(bots).size === 1) return Array<string>(players).fill(bots[0]);
  const cause = `${bots.length} different seats are listed for ${players} players.`;
  throw new InputError({ cause, mend: 'Give every seat the same bot, or keep the number of players.' });
}

/** The base with some changes: settings, paths into the content, `players`, `preset`, and the keys of `isBotKey`. */
export function variantOf<G extends GameTypes>(game: Game<G>, base: Base<G>, changes: Changes): Variant<G> {
  const all = Object.entries(changes);
  const preset = all.find(([key]) => isPresetKey(base, key))?.[1];
  const forBots = all.filter(([key]) => isBotKey(base, key));
  const seats = forBots.find(([key]) => looseKey(key) === 'seats');
  const listed = seats && `${seats[1]}`.split(',').map((spec) => spec.trim());
  const start = preset === undefined ? base.setup : chooseSetup(game, { ...base.request, preset: `${preset}` });
  const setup = changeSetup(game, start, {
    ...(listed && listed.length > 1 && { players: listed.length }),
    ...Object.fromEntries(all.filter(([key]) => !isBotKey(base, key) && !isPresetKey(base, key))),
  });
  const bots = [...seated(listed ?? base.bots ?? defaultBots(game, setup), setup.players)];
  // A seat takes its bot before that bot takes its parameters.
  for (const [key, value] of forBots.toSorted(([a], [b]) => Number(a.includes(':')) - Number(b.includes(':')))) {
    if (key === seats?.[0]) continue;
    const [, parameter] = splitParameter(key);
    for (const seat of seatsOf(bots, key)) {
      bots[seat] = parameter === undefined ? `${value}` : withParameter(bots[seat], parameter, value);
    }
  }
  for (const spec of new Set(bots)) base.checkBot?.(setup, spec);
  return { setup, bots };
}

/** The base's own value for a key, where that can be known. */
export function presentValue<G extends GameTypes>(game: Game<G>, base: Base<G>, key: string): SettingValue | undefined {
  const single = (value: unknown): SettingValue | undefined =>
    typeof value === 'number' || typeof value === 'string' || typeof value === 'boolean' ? value : undefined;
  if (isPresetKey(base, key)) return base.request?.preset;
  if (!isBotKey(base, key)) return single(valueAt(base.setup, pathOf(base.setup, key)));
  const bots = base.bots ?? defaultBots(game, base.setup);
  const spec = bots[seatsOf(bots, key)[0]];
  const [, parameter] = splitParameter(key);
  if (parameter === undefined) return spec;
  const schemas: Record<string, { parameters: ZodObject }> = { ...botKinds(game), [SEARCH.name]: SEARCH };
  const kind = findLoosely(botName(spec), Object.keys(schemas));
  return kind && single(valueAt(botParameters(spec, schemas[kind].parameters), [parameter]));
}

/** `decks=2, jokers=yes`. */
export function changesText(changes: Changes): string {
  return Object.entries(changes)
    .map(([key, value]) => `${key}=${settingText(value)}`)
    .join(', ');
}

export function settingText(value: SettingValue): string {
  return typeof value === 'boolean' ? ['no', 'yes'][Number(value)] : `${value}`;
}

/** Says which variant an `InputError` is about. */
export function about<T>(name: string, make: () => T): T {
  try {
    return make();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      error.problems.map((each) => (each.file ? each : { ...each, cause: `With ${name}: ${each.cause}` })),
    );
  }
}

/** Undefined where the game refuses the changes. */
export function playableVariant<G extends GameTypes>(
  game: Game<G>,
  base: Base<G>,
  changes: Changes,
): Variant<G> | undefined {
  try {
    return variantOf(game, base, changes);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
