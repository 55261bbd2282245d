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

function lastRows(scene: Scene, width: number, height: number, runOn: boolean): string[] {
  const { log, newFrom } = scene;
  const rows: string[] = [];
  for (let end = log.length; end > 0 && rows.length < height; ) {
    let start = end - 1;
    while (runOn && start > 0 && log[start - 1].turn === log[start].turn && log[start - 1].serial >= newFrom) start--;
    const sentences = log.slice(start, end).map((line) => drawLine(line, scene));
    rows.unshift(...wrap(sentences.join(' '), width));
    end = start;
  }
  return rows.slice(Math.max(0, rows.length - height));
}

/** The last rows of the narration. What the viewer has read is faint, and news that would not fit is run on. */
export function drawLog(scene: Scene, width: number, height: number): string[] {
  const news = scene.log.filter(({ serial }) => serial >= scene.newFrom).length;
  return lastRows(scene, width, height, news > height);
}
