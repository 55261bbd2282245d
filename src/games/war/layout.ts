import measure from 'fast-string-truncated-width';
import type { Line, Panel } from '../../engine/layout.ts';
import type { Cast } from '../../engine/types.ts';
import type { War, WarView } from './types.ts';

/** Pads a column to its usual width, or further where a figure has outgrown it. */
function column(cells: readonly string[], usualWidth: number, gap: number): string[] {
  // A name's length is not its width: an accent may be a character of its own, and some characters take two cells.
  // A control character is shown as a blank.
  const widths = cells.map((cell) => measure(cell.replace(/\p{Cc}/gu, ' ')).width);
  const width = widths.reduce((widest, each) => Math.max(widest, each + gap), usualWidth);
  return cells.map((cell, at) => cell + ' '.repeat(width - widths[at]));
}

export function layout({ battles, players, lostAndFound }: WarView, { names }: Cast<War>): Panel[] {
  const labels = column(
    names.map((name) => `${name}:`),
    0,
    1,
  );
  const fierceness = column(
    players.map((stats) => (stats.cards === 0 ? '0' : stats.fierceness.toFixed(2))),
    6,
    1,
  );
  const cards = column(
    players.map((stats) => String(stats.cards)),
    5,
    2,
  );
  const fought = column(
    players.map((stats) => String(stats.battles)),
    4,
    2,
  );
  const lines: Line[] = [[{ text: `Battle ${battles} Stats:`, tone: 'strong' }]];
  for (const [seat, stats] of players.entries()) {
    const text = `Fierceness = ${fierceness[seat]}Cards = ${cards[seat]}Battles = ${fought[seat]}Won = ${stats.won}`;
    lines.push(
      stats.cards === 0
        ? [{ text: labels[seat] + text, tone: 'faint' }]
        : [{ text: labels[seat], tone: { seat } }, text],
    );
  }
  if (lostAndFound > 0) lines.push([{ text: `Lost and Found: Cards = ${lostAndFound}`, tone: 'notice' }]);
  return [{ type: 'lines', lines }];
}
