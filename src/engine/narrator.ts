import type { Game } from './game.ts';
import type { LogLine } from './history.ts';
import type { Log } from './table.ts';
import type { Cast, EventType, GameEvent, GameTypes, Outcome, Seat } from './types.ts';

/** A log that puts each event into words, and passes it on to `also`. */
export function narrator<G extends GameTypes>(
  game: Game<G>,
  cast: Cast<G>,
  tell: (line: Omit<LogLine<G>, 'turn'>) => void,
  also: Log<G> = {},
): Log<G> {
  const listener = <T extends EventType<G>>(type: T): Log<G>[T] => {
    const narrate = game.narration[type];
    if (narrate === null) return also[type];
    return (data: G['events'][T], onlyFor?: Seat) => {
      also[type]?.(data, onlyFor);
      tell({ text: narrate(data, cast), onlyFor, event: { type, data } as GameEvent<G> });
    };
  };
  return Object.fromEntries(Object.keys(game.narration).map((type) => [type, listener(type)])) as Log<G>;
}

/** `Ann`, `Ann and Bob`, `Ann, Bob and Cy`. */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

/** `1 card`, `2 cards`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

export function describeOutcome({ ending, winners }: Outcome, names: readonly string[]): string {
  if (ending === 'cycle') return 'The same position has come round again, so the game would never end.';
  if (ending === 'unfinished') return 'The game was stopped before it ended.';
  if (winners.length === 0) return 'Nobody is left: the game is a draw.';
  return `${listed(winners.map((seat) => names[seat]))} ${ending === 'won' ? 'wins!' : 'share the win.'}`;
}
