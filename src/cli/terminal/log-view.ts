import type { Line } from '../../engine/layout.ts';
import type { Scene, Told } from './front.ts';
import { inColour, toned, wrap } from './text.ts';

/** Gives the player whom a sentence starts with their colour, so that a glance shows whose doing it was. */
function withSubject(text: string, names: readonly string[]): Line {
  const starts = (name: string): boolean => text.startsWith(name) && !/[\p{L}\p{N}]/u.test(text.charAt(name.length));
  const [name] = names.filter(starts).sort((a, b) => b.length - a.length);
  return name === undefined ? [text] : [{ text: name, tone: { seat: names.indexOf(name) } }, text.slice(name.length)];
}

function drawLine({ serial, text, onlyFor }: Told, { names, newFrom }: Scene): string {
  if (serial < newFrom) return toned(text, 'faint');
  return onlyFor === undefined ? inColour(withSubject(text, names)) : toned(`${text} (only you see this)`, 'notice');
}

/** The last rows of the narration. What the viewer has read before is faint. */
export function drawLog(scene: Scene, width: number, height: number): string[] {
  const rows: string[] = [];
  for (let at = scene.log.length - 1; at >= 0 && rows.length < height; at--) {
    rows.unshift(...wrap(drawLine(scene.log[at], scene), width));
  }
  return rows.slice(Math.max(0, rows.length - height));
}
