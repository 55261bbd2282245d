import type { Item, Menu } from './front.ts';
import type { Press } from './screen.ts';
import { accented, cut, dealt, inColour, padded, sideBySide, toned, widest, widthOf, wrap } from './text.ts';

const LONGEST_NUMBER = 15;
const BIG_STEP = 10;
const MOST_DETAIL_ROWS = 3;
/** What a list may take from the board rather than scroll. */
export const EXTRA_ROWS = 3;

export function drawPrompt(menu: Pick<Menu<unknown>, 'prompt' | 'refusal' | 'note'>, width: number): string[] {
  const { prompt, refusal, note } = menu;
  return [
    ...wrap(`${accented('?')} ${toned(prompt, 'strong')}`, width),
    ...(note ? wrap(toned(note, 'faint'), width) : []),
    ...(refusal ? wrap(toned(`✗ ${refusal}`, 'bad'), width) : []),
  ];
}

/** A menu under the arrow keys. Its rows are the range, if it has one, and then the items. */
export class MenuWidget<T> {
  private cursor: number;
  private amount: string;
  /** Digits typed in a row: an amount, or an item's number. */
  private digits = '';
  /** How far the left and right keys move when the items stand in columns. */
  private stride = 0;
  private readonly firstItem: number;

  constructor(private readonly menu: Menu<T>) {
    this.firstItem = menu.range ? 1 : 0;
    this.cursor = menu.cursor === undefined ? 0 : this.firstItem + menu.cursor;
    this.amount = String(menu.range?.initial ?? menu.range?.min ?? '');
  }

  /** Returns what was picked, if this key picks. */
  press({ name, shift }: Press): { readonly value: T } | undefined {
    const { range, items } = this.menu;
    if (name === 'enter' || name === 'space') {
      if (!range || this.cursor > 0) return items[this.cursor - this.firstItem];
      return /\d/.test(this.amount) ? { value: range.value(Number(this.amount)) } : undefined;
    }
    if (/^\d$/.test(name) || (range && (name === 'backspace' || (name === '-' && range.min < 0)))) this.type(name);
    else {
      this.digits = '';
      this.move(name, shift ? BIG_STEP : 1);
    }
    return undefined;
  }

  draw(width: number, height: number): string[] {
    const head = drawPrompt(this.menu, width);
    if (this.menu.range) head.push(this.drawRange());
    return [...head, ...this.drawItems(width, Math.max(3, height - head.length))];
  }

  private type(name: string): void {
    const { range, items } = this.menu;
    if (range) {
      const extended = (name === '-' ? name : this.digits + name).slice(0, LONGEST_NUMBER);
      this.digits = name === 'backspace' ? this.amount.slice(0, -1) : extended;
      this.amount = this.digits;
      this.cursor = 0;
      return;
    }
    this.digits = Number(this.digits + name) <= items.length ? this.digits + name : name;
    if (Number(this.digits) >= 1 && Number(this.digits) <= items.length) this.cursor = Number(this.digits) - 1;
  }

  private move(name: string, step: number): void {
    const { range, items } = this.menu;
    const count = this.firstItem + items.length;
    const way = { left: -1, right: 1 }[name];
    if (way && range && this.cursor === 0) {
      const amount = (Number(this.amount) || 0) + way * step;
      this.amount = String(Math.max(range.min, Math.min(range.max, amount)));
      return;
    }
    const moves: Record<string, number | undefined> = {
      up: (this.cursor + count - 1) % count,
      down: (this.cursor + 1) % count,
      left: this.cursor - this.stride,
      right: this.cursor + this.stride,
      pageup: this.cursor - BIG_STEP,
      pagedown: this.cursor + BIG_STEP,
      home: 0,
      end: count - 1,
    };
    this.cursor = Math.max(0, Math.min(count - 1, moves[name] ?? this.cursor));
  }

  private drawRange(): string {
    const { label, min, max } = this.menu.range ?? { label: '', min: 0, max: 0 };
    const limits = toned(`  ${min} to ${max}; type it, or ←→`, 'faint');
    if (this.cursor > 0) return `  ${inColour([`${label}: ${this.amount}`])} ${limits}`;
    return `${accented(`❯ ${label}: ${this.amount}▏`)}${limits}`;
  }

  private drawLabels(): string[] {
    const { items, range } = this.menu;
    const digits = String(items.length).length;
    const labels = items.map(({ label }, at) => {
      const number = range ? '' : `${String(at + 1).padStart(digits)} `;
      const isCurrent = at + this.firstItem === this.cursor;
      return isCurrent ? accented(`❯ ${number}${label}`) : `  ${toned(number, 'faint')}${inColour([label])}`;
    });
    if (items.every(({ aside }) => aside === undefined)) return labels;
    const asides = items.map(({ aside = [] }) => inColour(aside));
    const width = widest(asides);
    return labels.map((label, at) => `${padded(asides[at], width, 'right')} ${label}`);
  }

  private drawItems(width: number, height: number, mayGrow = true): string[] {
    const { items } = this.menu;
    const labels = this.drawLabels();
    const labelWidth = widest(labels);
    const withDetail = (label: string, { detail }: Item<T>): string =>
      detail ? `${padded(label, Math.min(labelWidth, width >> 1))}  ${toned(detail, 'faint')}` : label;
    const rows = labels.map((label, at) => withDetail(label, items[at]));
    this.stride = 0;
    if (rows.length <= height && widest(rows) <= width) return rows;

    // What does not fit beside the current item is spelt out below the list.
    const current = Math.max(0, this.cursor - this.firstItem);
    const spelt = ({ label, detail = '' }: Item<T>, at: number): string[] => {
      const text = widthOf(labels[at]) > width ? `${label} ${detail}` : detail;
      return text === '' ? [] : wrap(inColour([text]), width - 4).map((row) => `    ${row}`);
    };
    const deepest = items.reduce((most, item, at) => Math.max(most, spelt(item, at).length), 0);
    const depth = Math.min(deepest, MOST_DETAIL_ROWS, height - 2);
    const below = (isCut: boolean): string[] => {
      const lines = isCut ? spelt(items[current], current) : [];
      return Array.from({ length: depth }, (_, at) => lines[at] ?? '');
    };
    const room = height - depth;
    const runs = dealt(labels, Math.ceil(labels.length / room));
    const columns = sideBySide(runs, '  ');
    if (runs.length > 1 && widest(columns) <= width) {
      this.stride = runs[0].length;
      return [...columns, ...below(true)];
    }
    if (mayGrow && rows.length > room) return this.drawItems(width, height + EXTRA_ROWS, false);
    const shown = scrolled(rows, current, room).map((row) => cut(row, width));
    return [...shown, ...below(widthOf(rows[current]) > width)];
  }
}

/** The rows round the current one, and a count of the rest. */
function scrolled(rows: readonly string[], current: number, height: number): readonly string[] {
  if (rows.length <= height) return rows;
  const room = height - 1;
  const first = Math.max(0, Math.min(rows.length - room, current - (room >> 1)));
  const after = rows.length - first - room;
  const rest = [first > 0 ? `↑ ${first} more` : '', after > 0 ? `↓ ${after} more` : ''];
  return [...rows.slice(first, first + room), toned(`    ${rest.join('  ').trim()}`, 'faint')];
}
